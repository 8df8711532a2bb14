#include "levels/model.hpp"

#include "levels/players.hpp"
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

// A beginner's game turns on the next few tiles, which the network reads badly, so that level's players make a few
// moves before it is asked. Those of the others think too long, and their networks do well enough.
Model::Model(Level level, std::shared_ptr<const Network> network) : level_(level), network_(std::move(network)) {
    if (level == Level::Beginner) {
        players_ = std::make_shared<const std::vector<ModelledPlayer>>(mixOf(level).begin(), mixOf(level).end());
    }
}

double Model::chanceAfter(const Board& after, Exponent goal) const {
    const double survival = 1 - riskOfEnding(after);
    if (survival == 0 || after.largest() >= goal) {
        return survival == 0 ? 0 : 1;
    }
    // The player makes the nearest corner their home.
    const Board slid = upright(after);
    const bool isPlayed = players_ && goal <= largestLearned && slid.emptyCount() > 0;
    const double chance =
        isPlayed ? std::min(chanceAfterPlay(packUnscaled(slid), goal), survival) : survival * chanceAtSight(slid);
    return std::clamp(chance, slimmestEstimate, surestEstimate);
}

// Given that the next tile does not end the game.
double Model::chanceAtSight(const Board& slid) const {
    const Features features = featuresOf(slid, firstGoalOf(level_));
    const Network::Units units = network_->unitsOf(features.listed());
    double sum = 0;
    for (std::size_t player = 0; player < playersInLevel; ++player) {
        sum += network_->chanceOf(player, units, features.step);
    }
    return sum / playersInLevel;
}

// The new tiles are not the game's: they come from a generator of their own, the same for every board.
double Model::chanceAfterPlay(Bitboard slid, Exponent goal) const {
    constexpr int movesInTry = 7;
    constexpr std::size_t tries = 40 * playersInLevel;
    // The first tile matters most, so the tries share out its cells and sizes by their odds.
    const auto room = static_cast<std::size_t>(emptyCount(slid));
    Rng rng(1);
    double sum = 0;
    for (std::size_t attempt = 0; attempt < tries; ++attempt) {
        const std::size_t player = attempt * playersInLevel / tries;
        Bitboard cells = emptyCells(slid);
        for (std::size_t skipped = (attempt + (attempt / 10)) % room; skipped > 0; --skipped) {
            cells &= cells - 1;
        }
        Bitboard board = slid | ((cells & (0 - cells)) * (attempt % 10 == 0 ? 2 : 1));
        Bitboard next = (*players_)[player].move(board, rng);
        for (int move = 1; move < movesInTry && next != board && countOf(next, goal) == 0; ++move) {
            board = withSpawn(next, rng);
            next = (*players_)[player].move(board, rng);
        }
        if (next == board || countOf(next, goal) > 0) {
            sum += next == board ? 0 : 1;
            continue;
        }
        const Features features = featuresOf(unpack(next), firstGoalOf(level_));
        sum += (1 - riskOfEnding(unpack(next))) *
               network_->chanceOf(player, network_->unitsOf(features.listed()), features.step);
    }
    return sum / tries;
}

} // namespace twenty48::levels
