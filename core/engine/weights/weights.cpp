#include "engine/weights/weights.hpp"

#include <mutex>
#include <utility>
#include <variant>

namespace twenty48::engine {
namespace {

constexpr std::size_t indexOfFile(std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(weightFiles, name, &WeightFile::name) - weightFiles.begin());
}

constexpr std::size_t baselineFile = indexOfFile("baseline");
constexpr std::size_t bookFile = indexOfFile("book");
// By Stage.
constexpr std::array networkFiles{indexOfFile("early"), indexOfFile("later"), indexOfFile("later")};
// By Level.
constexpr std::array levelFiles{indexOfFile("level-beginner"), indexOfFile("level-casual"),
                                indexOfFile("level-strong")};

using Content = std::variant<std::monostate, Network, Book, Baseline, levels::Model>;

template <typename T> Content contentOf(std::optional<T> decoded) {
    return decoded ? Content(std::move(*decoded)) : Content();
}

Content decode(std::size_t file, std::string_view bytes) {
    if (std::ranges::count(levelFiles, file) > 0) {
        const auto model = levels::Model::decode(bytes);
        return model && levelFiles[static_cast<std::size_t>(model->level())] == file ? Content(*model) : Content();
    }
    if (file == bookFile) {
        return contentOf(Book::decode(bytes));
    }
    return file == baselineFile ? contentOf(Baseline::decode(bytes)) : contentOf(Network::decode(bytes));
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

const Network& Weights::network(Stage stage) const {
    return *std::get_if<Network>(&unpacked(networkFiles[static_cast<std::size_t>(stage)]).content);
}

const Book& Weights::book() const {
    return *std::get_if<Book>(&unpacked(bookFile).content);
}

const Baseline& Weights::baseline() const {
    return *std::get_if<Baseline>(&unpacked(baselineFile).content);
}

const levels::Model& Weights::level(Level level) const {
    return *std::get_if<levels::Model>(&unpacked(levelFiles[static_cast<std::size_t>(level)]).content);
}

const Weights::File& Weights::unpacked(std::size_t index) const {
    File& file = *files_[index];
    std::call_once(file.unpacking, [&] { file.content = decode(index, std::exchange(file.bytes, {})); });
    return file;
}

} // namespace twenty48::engine
