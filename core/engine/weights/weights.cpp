#include "engine/weights/weights.hpp"

#include "engine/weights/weight_codec.hpp"

#include <mutex>
#include <utility>

namespace twenty48::engine {
namespace {

constexpr std::size_t indexOfFile(std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(weightFiles, name, &WeightFile::name) - weightFiles.begin());
}

constexpr std::size_t smallFile = indexOfFile("coach");
constexpr std::size_t chancesFile = indexOfFile("chances");
constexpr std::size_t largeFile = indexOfFile("network");
constexpr std::size_t finishFile = indexOfFile("finish");
// By Level.
constexpr std::array levelFiles{indexOfFile("level-beginner"), indexOfFile("level-casual"),
                                indexOfFile("level-strong")};

static_assert(std::ranges::all_of(formations, [](auto each) { return indexOfFile(each.name) < weightFiles.size(); }));

using Numbers = std::vector<std::int16_t>;
using Finish = std::shared_ptr<const finish::Network>;
using Content = std::variant<std::monostate, coach::Network, ChanceModel, Network, Finish, Numbers, levels::Model>;

template <typename T, typename From> Content contentOf(std::optional<From> decoded) {
    return decoded ? Content(T(std::move(*decoded))) : Content();
}

Content decode(std::size_t file, std::string_view bytes) {
    if (std::ranges::count(levelFiles, file) > 0) {
        const auto model = levels::Model::decode(bytes);
        return model && levelFiles[static_cast<std::size_t>(model->level())] == file ? Content(*model) : Content();
    }
    switch (file) {
    case smallFile:
        return contentOf<coach::Network>(coach::Network::decode(bytes));
    case chancesFile:
        return contentOf<ChanceModel>(ChanceModel::decode(bytes));
    case largeFile:
        return contentOf<Network>(decodeWeights(bytes, Network::numberCount));
    case finishFile:
        return contentOf<Finish>(finish::Network::decode(bytes));
    default:
        return contentOf<Numbers>(decodeWeights(bytes, endgameWeightCount));
    }
}

} // namespace

struct Weights::File {
    std::string bytes;
    std::once_flag unpacking;
    Content content;
};

bool Weights::give(std::string_view name, std::string bytes) {
    const std::size_t index = indexOfFile(name);
    if (index == files_.size()) {
        return false;
    }
    files_[index] = std::make_shared<File>();
    files_[index]->bytes = std::move(bytes);
    return true;
}

bool Weights::covers(Stage stage) const {
    return std::ranges::all_of(weightFiles,
                               [&](const auto& file) { return file.stage > stage || files_[indexOfFile(file.name)]; });
}

bool Weights::isSound(std::string_view name) const {
    return !std::holds_alternative<std::monostate>(unpacked(indexOfFile(name)).content);
}

const coach::Network& Weights::small() const {
    return *std::get_if<coach::Network>(&unpacked(smallFile).content);
}

const ChanceModel& Weights::chances() const {
    return *std::get_if<ChanceModel>(&unpacked(chancesFile).content);
}

const Network& Weights::large() const {
    return *std::get_if<Network>(&unpacked(largeFile).content);
}

const finish::Network& Weights::finish() const {
    return **std::get_if<Finish>(&unpacked(finishFile).content);
}

const levels::Model& Weights::level(Level level) const {
    return *std::get_if<levels::Model>(&unpacked(levelFiles[static_cast<std::size_t>(level)]).content);
}

Endgames Weights::endgames(Stage stage) const {
    Endgames endgames;
    for (std::size_t formation = 0; formation < formations.size(); ++formation) {
        if (const std::size_t file = indexOfFile(formations[formation].name); weightFiles[file].stage <= stage) {
            endgames[formation] = *std::get_if<Numbers>(&unpacked(file).content);
        }
    }
    return endgames;
}

const Weights::File& Weights::unpacked(std::size_t index) const {
    File& file = *files_[index];
    std::call_once(file.unpacking, [&] { file.content = decode(index, std::exchange(file.bytes, {})); });
    return file;
}

} // namespace twenty48::engine
