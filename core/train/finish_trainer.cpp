#include "train/finish_trainer.hpp"

#include "rules/notation.hpp"
#include "train/layers_fit.hpp"
#include "train/modelled_player.hpp"
#include "train/playout.hpp"
#include "train/puzzle_table.hpp"

namespace twenty48::train {
namespace {

namespace finish = engine::finish;

// How the large tiles stand some hundreds of moves before. The expert's own ways come first, then the hard one with
// the 256 in the third row, and last those that people play: a full first row, a snake, and the T.
constexpr std::array<std::string_view, 16> formations{
    "edc0ba0000100001", "edb0ca0000100001", "cde0ba0000010010", "edb0ca0000010010",
    "ecb0da0000100001", "edc0ab9000100001", "dec0ba9000100001", "edc0ba9080000010",
    "cde0ba9080000010", "edc0ba9008000010", "cde0ba9080100000", "edcba00000100001",
    "edcba90000100001", "edcb009a00100001", "edcb089a10000100", "eb89dc0a00100001"};

std::vector<Bitboard> entriesOf(const engine::Weights& weights, std::size_t count, Rng& rng) {
    HintFollower follower(weights);
    std::vector<Bitboard> entries;
    for (std::size_t game = 0; entries.size() < count; ++game) {
        const Board board = follower.play({.start = *parseBoardCode(formations[game % formations.size()]),
                                           .seed = static_cast<Seed>(rng.next()),
                                           .goal = finish::goal,
                                           .lastSum = tileValue(finish::goal) - finish::firstLack - 4});
        if (canMove(board)) {
            entries.push_back(engine::pack(board));
        }
    }
    return entries;
}

Bitboard withTwoCellsSwapped(Bitboard packed, Rng& rng) {
    Board board = unpack(packed);
    const int cell = rng.below(cellCount);
    std::swap(board.cells[cell], board.cells[rng.below(cellCount)]);
    return engine::pack(board);
}

// Self-play does not find the exact way to play three walls over three, so the solution of that puzzle is a floor under
// the network's own estimates. Only in these two orders do the walls then merge nearly every time.
float solvedChance(const PuzzleTable& table, Bitboard slid) {
    constexpr float merging = 0.98F;
    constexpr Bitboard topRow = 0xfff;
    // The second row's 2048 and 1024, at its start or a cell on.
    const int shift = cellAt(slid, 4) == 0 ? 20 : 16;
    const bool isInOrder = ((slid & topRow) == 0xcde || (slid & topRow) == 0xedc) && ((slid >> shift) & 0xfff) == 0x9ab;
    const Bitboard relabelled = ((slid & ~topRow) | 0xdef) + (Bitboard{0x11} << shift);
    return isInOrder && countOf(slid, 9) == 1 ? merging * table.chance(relabelled) : 0;
}

class Trainer {
public:
    Trainer(const PuzzleTable& table, std::vector<Bitboard> entries, Seed seed)
        : table_(table), entries_(std::move(entries)), rng_(seed) {
        randomise(network_->ofFeature, 0.05F, rng_);
        randomise(network_->ofWideUnit, 0.2F, rng_);
        randomise(network_->output, 0.3F, rng_);
    }

    // Many games take turns, since the boards of one are too alike to be learned in a row.
    void move(float pace) {
        Bitboard& slid = games_[turn_++ % games_.size()];
        while (slid == 0 || countOf(slid, finish::goal) > 0) {
            slid = start();
        }
        const Bitboard spawned = withSpawn(slid, rng_);
        Bitboard next = 0;
        const auto chanceOfBest = [&](Bitboard board) {
            float best = 0;
            for (const Bitboard each : engine::slideAll(board)) {
                if (const float chance =
                        each == board ? 0 : std::max(network_->chanceAfter(each), solvedChance(table_, each));
                    chance > best) {
                    best = chance;
                    next = board == spawned ? each : next;
                }
            }
            return best;
        };
        // With room to spare, one new tile is much like another.
        learn(slid, emptyCount(slid) <= 3 ? meanOverSpawns(slid, chanceOfBest) : chanceOfBest(spawned), pace);
        remember(slid);
        constexpr int movesToASlip = 50;
        slid = next != 0 && rng_.below(movesToASlip) == 0 ? randomMove(spawned, rng_) : next;
    }

    std::string encoded() const { return network_->encode(); }

private:
    // After any move from an entry or a board that was met, which is now and then untidied. 0 if there is none.
    Bitboard start() {
        const auto anyOf = [this](const std::vector<Bitboard>& boards) {
            return boards[rng_.below(static_cast<int>(boards.size()))];
        };
        Bitboard board = met_.empty() || rng_.below(3) == 0 ? anyOf(entries_) : withSpawn(anyOf(met_), rng_);
        board = rng_.below(8) == 0 ? withTwoCellsSwapped(board, rng_) : board;
        const Bitboard slid = randomMove(board, rng_);
        return slid == board ? 0 : slid;
    }

    void remember(Bitboard slid) {
        constexpr int mostKept = 100'000;
        if (rng_.below(20) == 0) {
            (met_.size() < mostKept ? met_.emplace_back() : met_[rng_.below(mostKept)]) = slid;
        }
    }

    // One step down the gradient of the log loss.
    void learn(Bitboard slid, float target, float pace) {
        constexpr float fullRate = 0.015F;
        if (const float survival = 1 - engine::riskOfEnding(slid); survival > 0) {
            const finish::Features features = finish::featuresOf(slid);
            const auto units = network_->unitsOf(features);
            const float step = pace * fullRate * ((target / survival) - network_->chanceOf(units));
            network_->outputBias += step;
            stepAlongGradient(*network_, network_->output, features, units, step);
        }
    }

    const PuzzleTable& table_;
    std::vector<Bitboard> entries_;
    Rng rng_;
    std::unique_ptr<finish::Network> network_ = std::make_unique<finish::Network>();
    std::vector<Bitboard> games_ = std::vector<Bitboard>(1024);
    std::size_t turn_ = 0;
    std::vector<Bitboard> met_;
};

} // namespace

std::string trainFinish(const engine::Weights& weights, std::uint64_t moves, Seed seed, const OnProgress& onProgress) {
    constexpr std::uint64_t movesToAnEntry = 150'000;
    Rng rng(seed);
    const PuzzleTable table(engine::threeAndThree512, onProgress, 512 - finish::firstLack - 8);
    Trainer trainer(table, entriesOf(weights, 1 + (moves / movesToAnEntry), rng), seed);
    selfPlay<std::monostate>(moves, onProgress, [&](std::monostate, float pace) { trainer.move(pace); });
    return trainer.encoded();
}

} // namespace twenty48::train
