#include "coach/reason.hpp"

#include "coach/faults/faults.hpp"
#include "coach/merits.hpp"
#include "coach/threats.hpp"

namespace twenty48 {
namespace {

using enum ReasonKind;

// By ReasonKind.
constexpr std::array codes{
    "reason.blocked",         "reason.onlyMove",          "reason.makesMilestone",
    "reason.endsGame",        "reason.risksGame",         "reason.risksGameSoon",
    "reason.risksCorner",     "reason.leavesCorner",      "reason.switchesCorner",
    "reason.missesCorner",    "reason.shutsOutOfCorner",  "reason.leavesEdge",
    "reason.missesEdge",      "reason.missesRowLock",     "reason.missesColumnLock",
    "reason.leavesGapInRow",  "reason.leavesGapInColumn", "reason.leavesGapBeside",
    "reason.missesMerge",     "reason.mergesTooSoon",     "reason.mergesInHaste",
    "reason.splitsPair",      "reason.missesPair",        "reason.breaksChain",
    "reason.missesChain",     "reason.missesQuickerWay",  "reason.leavesTwinsApart",
    "reason.partsLargeTiles", "reason.leavesApart",       "reason.buriesTile",
    "reason.leavesBuried",    "reason.leavesWedge",       "reason.leavesNoPair",
    "reason.leavesLessRoom",  "reason.leavesLessOrder",   "reason.playsOutWorse",
    "reason.avoidsRisk",      "reason.takesCorner",       "reason.merges",
    "reason.linesUpPair",     "reason.keepsCorner",       "reason.joins",
    "reason.mergesPairs",     "reason.keepsEdge",         "reason.keepsMostOrder",
    "reason.leavesRoom",
};
static_assert(codes.size() == static_cast<std::size_t>(LeavesRoom) + 1);

// What there is to say where the player has no choice, or no hope.
std::optional<Reason> verdictOn(const TracedMoves& moves, Direction direction) {
    const auto& move = moves[indexOf(direction)];
    if (!move) {
        return Reason{.kind = Blocked};
    }
    if (move->endsGame == 100) {
        return Reason{.kind = EndsGame, .number = 100};
    }
    const auto legal = std::ranges::count_if(moves, [](const auto& each) { return each.has_value(); });
    return legal == 1 ? std::optional(Reason{.kind = OnlyMove}) : std::nullopt;
}

Reason riskOf(const TracedMove& move) {
    return {.kind = RisksGame, .number = move.endsGame};
}

bool readsAlike(const Reason& one, const Reason& other) {
    return one.kind == other.kind && one.tile == other.tile && one.number == other.number;
}

// A good move is told a merit that the best one lacks, or failing that, one that no move has been told yet.
Reason meritBeside(const std::vector<Reason>& own, const std::vector<Reason>& bests,
                   const std::array<Reason, 4>& told) {
    const auto isIn = [](const auto& reasons, const Reason& merit) {
        return std::ranges::any_of(reasons, [&](const Reason& each) { return readsAlike(each, merit); });
    };
    return *std::ranges::min_element(own, {}, [&](const Reason& merit) {
        // Every move leaves some room, so that comes last even where the figures differ.
        return std::pair(isIn(told, merit), isIn(bests, merit) || merit.kind == LeavesRoom);
    });
}

bool isProgress(const Reason& reason) {
    return reason.kind == MakesMilestone || reason.kind == Merges || reason.kind == MergesPairs ||
           reason.kind == LinesUpPair || reason.kind == Joins;
}

bool isSafety(const Reason& reason) {
    return reason.kind == AvoidsRisk || reason.kind == TakesCorner || reason.kind == KeepsCorner;
}

std::optional<Threat> threatOf(ReasonKind kind) {
    switch (kind) {
    case EndsGame:
    case RisksGame:
        return Threat::Ending;
    case RisksGameSoon:
        return Threat::EndingSoon;
    case RisksCorner:
        return Threat::ForcedFromCorner;
    default:
        return std::nullopt;
    }
}

} // namespace

std::array<Reason, 4> reasonsFor(const Board& board, const Rating& rating) {
    const TracedMoves moves = traceMoves(board);
    const Direction hint = rating.best().value_or(Direction::Up);
    std::array<Reason, 4> reasons;
    // The best move has the first pick, and the other good ones avoid repeating it.
    for (std::size_t turn = 0; turn < moves.size(); ++turn) {
        const std::size_t index = (indexOf(hint) + turn) % moves.size();
        const Direction direction = allDirections[index];
        if (const auto verdict = verdictOn(moves, direction)) {
            reasons[index] = *verdict;
            continue;
        }
        const TracedMove& move = *moves[index];
        // A rating that does not fit the board may favour a blocked move.
        const Direction best = moves[indexOf(hint)] ? hint : direction;
        // A risk is told only where it sets the move apart: from the best one, or for that one, from any other.
        const auto isSafer = [&](const auto& other) { return other && other->endsGame < move.endsGame; };
        if (direction == best ? std::ranges::any_of(moves, isSafer) : isSafer(moves[indexOf(best)])) {
            reasons[index] = riskOf(move);
        } else if (isFault(gradeOf(rating, direction))) {
            reasons[index] = faultsOf(move, *moves[indexOf(best)], 1).front();
        } else {
            const auto merits = meritsOf(moves, direction);
            reasons[index] = direction == best ? merits.front() : meritBeside(merits, meritsOf(moves, best), reasons);
        }
    }
    return reasons;
}

std::vector<Reason> reasonsToPlay(const Board& board, Direction direction) {
    const TracedMoves moves = traceMoves(board);
    const auto& move = moves[indexOf(direction)];
    const auto verdict = verdictOn(moves, direction);
    if (verdict && verdict->kind != OnlyMove) {
        return {*verdict};
    }
    const std::vector<Reason> merits = verdict ? std::vector{*verdict} : meritsOf(moves, direction);
    const Reason first = merits.front();
    if (move->endsGame > 0) {
        return {first, riskOf(*move)};
    }
    const auto second = std::ranges::find_if(merits, isProgress(first) ? isSafety : isProgress);
    return second == merits.end() ? std::vector{first} : std::vector{first, *second};
}

std::optional<Spawn> fearedSpawn(const Board& board, Direction direction, const Reason& reason) {
    const auto threat = threatOf(reason.kind);
    return threat ? likeliestCause(slide(board, direction).board, *threat) : std::nullopt;
}

Message messageOf(const Reason& reason) {
    return {codes[static_cast<std::size_t>(reason.kind)],
            {{"tile", reason.tile}, {"count", reason.number}, {"other", reason.otherTile}}};
}

} // namespace twenty48
