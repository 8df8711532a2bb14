#include "train/drill_maker.hpp"

#include "coach/facts.hpp"
#include "coach/grade.hpp"
#include "coach/practice/shapes.hpp"
#include "engine/bitboard.hpp"
#include "engine/weights/weights.hpp"
#include "play/quick_hint.hpp"
#include "train/sets.hpp"

namespace twenty48::train {
namespace {

using practice::Drill;
using practice::Theme;

// Below 128 the adviser faults few moves.
constexpr Exponent smallestLargest = 7;
constexpr int screeningPlayouts = 1000;
constexpr double screeningErrors = 3;
constexpr int confirmingPlayouts = 4000;
constexpr double confirmingErrors = 2;

// Whether someone who looks only for the theme, and keeps the corner, would rule the move out.
bool isRuledOut(Theme theme, const MoveFacts& move, const MoveFacts& best) {
    if (theme == Theme::Safety) {
        return move.endsGame > 0;
    }
    const bool lacksMerge = theme == Theme::Merge && move.merged < best.merged;
    const bool lacksPair = theme == Theme::Pair && std::max(move.newPair, move.merged) < best.newPair;
    return !isLargestInCorner(move.after) || theme == Theme::Lock || lacksMerge || lacksPair;
}

// 0 for a position that fits none. A trap is a wrong move that merges more, or that the theme does not rule out.
int levelOf(const Drill& drill) {
    const Slide best = slide(drill.board, drill.best);
    const MoveFacts bestFacts = factsOf(drill.board, best);
    int moves = 1;
    bool hasTrap = false;
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(drill.board, direction); slid.moved && direction != drill.best) {
            ++moves;
            hasTrap = hasTrap || quickValue(slid) > quickValue(best) ||
                      !isRuledOut(drill.theme, factsOf(drill.board, slid), bestFacts);
        }
    }
    const bool isRoomy = drill.board.emptyCount() >= 3 || drill.theme == Theme::Safety;
    if (!hasTrap && moves < 4 && isRoomy && drill.board.largest() < winningExponent - 1) {
        return 1;
    }
    if (moves < 3) {
        return 0;
    }
    return hasTrap ? moves : 2;
}

// Two of the eight orientations make any direction the answer.
Drill turnedTowards(Direction answer, const Drill& drill, Rng& rng) {
    const Board after = slide(drill.board, drill.best).board;
    while (true) {
        const int symmetry = rng.below(engine::symmetryCount);
        const Board board = practice::turned(drill.board, symmetry);
        if (slide(board, answer).board == practice::turned(after, symmetry)) {
            return {.theme = drill.theme, .level = drill.level, .board = board, .best = answer};
        }
    }
}

} // namespace

DrillMaker::DrillMaker(const engine::Weights& weights, std::size_t setSize, Seed seed)
    : setSize_(setSize), rng_(seed), proposer_(std::move(*Mover::make(weights, "coach", 0))),
      adviser_(weights, engine::Effort::Normal) {}

bool DrillMaker::offer(const Board& board) {
    if (board.largest() < smallestLargest || missing() == 0) {
        return false;
    }
    // The small network's choice is usually the hint, and far cheaper.
    const Direction proposed = proposer_.choose(board, rng_);
    const auto theme = practice::themeOf(board, proposed);
    if (!theme || slide(board, proposed).board.largest() >= winningExponent) {
        return false;
    }
    Drill drill{.theme = *theme, .board = board, .best = proposed};
    drill.level = levelOf(drill);
    if (drill.level == 0 || setOf(drill).size() == setSize_) {
        return false;
    }
    drill = turnedTowards(allDirections[setOf(drill).size() % allDirections.size()], drill, rng_);
    if (!practice::isExplained(drill) || !isClearlyBest(drill) ||
        leadOf(drill.board, drill.best, screeningPlayouts, rng_).errors < screeningErrors) {
        return false;
    }
    ++funnel_.screened;
    const Lead lead = leadOf(drill.board, drill.best, confirmingPlayouts, rng_);
    if (lead.errors < confirmingErrors) {
        return false;
    }
    setOf(drill).push_back({drill, lead});
    return true;
}

std::size_t DrillMaker::missing() const {
    return missingFrom(sets_, setSize_);
}

std::vector<ConfirmedDrill> DrillMaker::drills() const {
    return easiestFirst(sets_, [](const ConfirmedDrill& each) { return -each.lead.share; });
}

std::vector<ConfirmedDrill>& DrillMaker::setOf(const Drill& drill) {
    return sets_[((drill.level - 1) * practice::themeNames.size()) + static_cast<std::size_t>(drill.theme)];
}

// So that a drill never faults a move that the coach would call good.
bool DrillMaker::isClearlyBest(const Drill& drill) {
    ++funnel_.rated;
    const Rating rating = adviser_.rate(drill.board);
    const bool isClear = std::ranges::all_of(allDirections, [&](Direction direction) {
        return !rating.of(direction) || isFault(gradeOf(rating, direction)) == (direction != drill.best);
    });
    funnel_.clear += isClear ? 1 : 0;
    return isClear;
}

} // namespace twenty48::train
