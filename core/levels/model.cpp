#include "levels/model.hpp"

#include "levels/network.hpp"
#include "rules/rng.hpp"
#include "rules/slide.hpp"
#include "rules/spawn_odds.hpp"

#include <cmath>

// The file: a byte for the level, each weight as a whole number of steps, and a checksum. The first layer has nearly
// all of the weights, so it gets one byte for each and the rest get two. A download deflates them further.
namespace twenty48::levels {
namespace {

struct Precision {
    int bytes;
    float stepsInUnit;

    int middle() const { return 1 << ((8 * bytes) - 1); }
};

constexpr Precision coarse{.bytes = 1, .stepsInUnit = 64};
constexpr Precision fine{.bytes = 2, .stepsInUnit = 512};
constexpr int checksumBytes = 4;

template <typename AnyNetwork, typename Visit> void visitWeights(AnyNetwork& network, Visit visit) {
    const auto visitAll = [&](auto& weights, Precision precision) {
        for (auto& weight : weights) {
            visit(weight, precision);
        }
    };
    for (auto& weights : network.ofFeature) {
        visitAll(weights, coarse);
    }
    for (auto& weights : network.ofWideUnit) {
        visitAll(weights, fine);
    }
    visitAll(network.biases, fine);
    for (auto& output : network.outputs) {
        visitAll(output.weights, fine);
        visitAll(output.baselines, fine);
    }
}

void append(std::string& bytes, std::uint32_t number, int size) {
    for (int place = 0; place < size; ++place) {
        bytes += static_cast<char>(number >> (8 * place));
    }
}

// Bytes past the end count as 0.
std::uint32_t numberAt(std::string_view bytes, std::size_t first, int size) {
    std::uint32_t number = 0;
    for (int place = 0; place < size && first + place < bytes.size(); ++place) {
        number |= std::uint32_t{static_cast<std::uint8_t>(bytes[first + place])} << (8 * place);
    }
    return number;
}

std::uint32_t checksumOf(std::string_view bytes) {
    std::uint64_t checksum = 0;
    for (const char byte : bytes) {
        checksum = Rng(checksum ^ static_cast<std::uint8_t>(byte)).next();
    }
    return static_cast<std::uint32_t>(checksum);
}

} // namespace

std::optional<Model> Model::decode(std::string_view bytes) {
    auto network = std::make_shared<Network>();
    std::size_t next = 1;
    visitWeights(*network, [&](float& weight, Precision precision) {
        const int steps = static_cast<int>(numberAt(bytes, next, precision.bytes)) - precision.middle();
        weight = static_cast<float>(steps) / precision.stepsInUnit;
        next += precision.bytes;
    });
    const std::uint32_t level = numberAt(bytes, 0, 1);
    if (bytes.size() != next + checksumBytes || level >= humanLevels.size() ||
        numberAt(bytes, next, checksumBytes) != checksumOf(bytes.substr(0, next))) {
        return std::nullopt;
    }
    return Model(humanLevels[level], std::move(network));
}

std::string Model::encode(Level level, const Network& network) {
    std::string bytes(1, static_cast<char>(level));
    visitWeights(network, [&](float weight, Precision precision) {
        const double middle = precision.middle();
        const double rounded = std::clamp((weight * precision.stepsInUnit) + middle + 0.5, 0.0, (2 * middle) - 1);
        append(bytes, static_cast<std::uint32_t>(rounded), precision.bytes);
    });
    append(bytes, checksumOf(bytes), checksumBytes);
    return bytes;
}

double Model::chanceAfter(const Board& slid, Exponent goal) const {
    constexpr double trustAtSight = 0.3;
    const double atSight = chanceAtSight(slid, goal);
    if (!looksAhead(level_) || atSight == 0 || atSight == 1 || slid.emptyCount() == 0) {
        return atSight;
    }
    // Where there is room, a new 4 does much as a 2 does.
    const SpawnOdds<double> odds = slid.emptyCount() <= 2 ? SpawnOdds{0.9, 0.1} : SpawnOdds{1.0, 0.0};
    const double ahead = sumOverSpawns(slid, odds, [&](const Board& board) { return chanceBeforeMove(board, goal); });
    const double chance = std::lerp(ahead / slid.emptyCount(), atSight, trustAtSight);
    return std::clamp(chance, slimmestEstimate, surestEstimate);
}

// The player is taken to choose each move in proportion to its odds.
double Model::chanceBeforeMove(const Board& board, Exponent goal) const {
    double sum = 0;
    double weights = 0;
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(board, direction); slid.moved) {
            const double chance = chanceAtSight(slid.board, goal);
            const double within = std::clamp(chance, 0.01, 0.99);
            const double weight = within / (1 - within);
            sum += weight * chance;
            weights += weight;
        }
    }
    return weights > 0 ? sum / weights : 0;
}

double Model::chanceAtSight(const Board& slid, Exponent goal) const {
    const double survival = 1 - riskOfEnding(slid);
    if (survival == 0 || slid.largest() >= goal) {
        return survival == 0 ? 0 : 1;
    }
    const Features features = featuresOf(slid, firstGoalOf(level_));
    const Network::Units units = network_->unitsOf(features.listed());
    double sum = 0;
    for (std::size_t player = 0; player < playersInLevel; ++player) {
        sum += network_->chanceOf(player, units, features.step);
    }
    return std::clamp(survival * sum / playersInLevel, slimmestEstimate, surestEstimate);
}

} // namespace twenty48::levels
