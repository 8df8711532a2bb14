#include "train/drill_maker.hpp"

#include "coach/practice/shapes.hpp"
#include "coach/traced_move.hpp"
#include "play/quick_hint.hpp"
#include "train/learners.hpp"

namespace twenty48::train {
namespace {

using practice::Drill;
using practice::Theme;

// Below 128 few moves matter.
constexpr Exponent smallestLargest = 7;
constexpr int glancingPlayouts = 100;
constexpr int screeningPlayouts = 1000;
constexpr double screeningErrors = 3;
constexpr int confirmingPlayouts = 4000;
constexpr double confirmingErrors = 2;

// Whether someone who looks only for the theme, and keeps the corner, would rule the move out.
bool isRuledOut(Theme theme, const TracedMove& move, const TracedMove& best) {
    if (theme == Theme::Safety) {
        return move.endsGame > 0;
    }
    const bool lacksMerge = theme == Theme::Merge && move.merged < best.merged;
    const bool lacksPair = theme == Theme::Pair && std::max(move.newPair, move.merged) < best.newPair;
    const bool lacksOrder = theme == Theme::Order && move.newlyJoined() == 0;
    return !isLargestInCorner(move.after) || theme == Theme::Lock || lacksMerge || lacksPair || lacksOrder;
}

// 0 for a position that fits none. A trap is a wrong move that merges more, or that the theme does not rule out.
int levelOf(const Drill& drill) {
    const TracedMove best(drill.board, drill.best);
    int moves = 1;
    bool hasTrap = false;
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(drill.board, direction); slid.moved && direction != drill.best) {
            ++moves;
            hasTrap = hasTrap || quickValue(slid) > quickValue(best.slid) ||
                      !isRuledOut(drill.theme, TracedMove(drill.board, direction), best);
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
        const int symmetry = rng.below(symmetryCount);
        const Board board = practice::turned(drill.board, symmetry);
        if (slide(board, answer).board == practice::turned(after, symmetry)) {
            return {.theme = drill.theme, .level = drill.level, .board = board, .best = answer};
        }
    }
}

} // namespace

DrillMaker::DrillMaker(const std::vector<Drill>& kept, std::size_t setSize, Seed seed)
    : setSize_(setSize), rng_(seed), proposers_{engine::classic::makePlayer(learnersFormulas[1], 2),
                                                engine::classic::makePlayer(learnersFormulas[0], 3),
                                                engine::classic::makePlayer(learnersFormulas[1], 4)} {
    for (const Drill& drill : kept) {
        ++setOf(drill).kept;
    }
}

bool DrillMaker::offer(const Board& board) {
    if (board.largest() < smallestLargest || missing() == 0) {
        return false;
    }
    const auto isWanted = [&](Direction direction) { return drillOf(board, direction).has_value(); };
    if (std::ranges::none_of(allDirections, isWanted)) {
        return false;
    }
    const auto proposed = drillOf(board, *proposers_.front()->advise(board).best);
    const auto agrees = [&](const auto& proposer) { return proposer->advise(board).best == proposed->best; };
    if (!proposed || !std::ranges::all_of(proposers_, agrees)) {
        return false;
    }
    const Drill drill = turnedTowards(allDirections[setOf(*proposed).size() % allDirections.size()], *proposed, rng_);
    if (!practice::isExplained(drill)) {
        return false;
    }
    ++funnel_.explained;
    if (!clearLead(drill, glancingPlayouts, 0) || !clearLead(drill, screeningPlayouts, screeningErrors)) {
        return false;
    }
    ++funnel_.screened;
    const auto lead = clearLead(drill, confirmingPlayouts, confirmingErrors);
    if (lead) {
        setOf(drill).added.push_back({drill, *lead});
    }
    return lead.has_value();
}

std::optional<Drill> DrillMaker::drillOf(const Board& board, Direction best) {
    const Slide slid = slide(board, best);
    const auto theme =
        slid.moved && slid.board.largest() < winningExponent ? practice::themeOf(board, best) : std::nullopt;
    if (!theme) {
        return std::nullopt;
    }
    Drill drill{.theme = *theme, .board = board, .best = best};
    drill.level = levelOf(drill);
    return drill.level != 0 && setOf(drill).size() < setSize_ ? std::optional(drill) : std::nullopt;
}

std::size_t DrillMaker::missing() const {
    return missingFrom(sets_, setSize_);
}

std::vector<ConfirmedDrill> DrillMaker::drills() const {
    return easiestFirst(sets_, [](const ConfirmedDrill& each) { return -each.lead.share; });
}

GrowingSet<ConfirmedDrill>& DrillMaker::setOf(const Drill& drill) {
    return sets_[((drill.level - 1) * practice::themeNames.size()) + static_cast<std::size_t>(drill.theme)];
}

std::optional<Lead> DrillMaker::clearLead(const Drill& drill, int playouts, double leastErrors) {
    std::optional<Lead> least;
    for (const auto& formula : learnersFormulas) {
        const Lead lead = leadOf(formula, drill.board, drill.best, playouts, rng_);
        if (lead.errors < leastErrors) {
            return std::nullopt;
        }
        least = least && least->errors < lead.errors ? least : lead;
    }
    return least;
}

} // namespace twenty48::train
