#include "coach/practice/exercise.hpp"

#include "coach/practice/planner.hpp"
#include "coach/practice/shapes.hpp"
#include "rules/slide.hpp"

namespace twenty48::practice {
namespace {

Verdict verdictOn(const Drill& drill, const Attempt& attempt) {
    // By Theme.
    constexpr std::array tips{"drill.cornerTip", "drill.mergeTip",  "drill.pairTip",
                              "drill.lockTip",   "drill.safetyTip", "drill.orderTip"};
    const Message tip{tips[static_cast<std::size_t>(drill.theme)]};
    if (attempt.moves == 0) {
        return {.headline = Message{"drill.task"}, .detail = tip};
    }
    const bool isBest = attempt.lastMove == drill.best;
    return {.standing = isBest ? Standing::Passed : Standing::Failed,
            .headline = Message{isBest ? "drill.passed" : "drill.failed"},
            .detail = reasonFor(drill, attempt.lastMove).value_or(tip),
            .cells = cellsFor(drill, attempt.lastMove)};
}

Verdict verdictOn(const Scenario& scenario, const Attempt& attempt) {
    const int movesLeft = scenario.moveLimit - attempt.moves;
    if (scenario.isMetBy(attempt.board)) {
        return {Standing::Passed, Message{"scenario.passed", {{"count", attempt.moves}}}, scenario.task()};
    }
    if (movesLeft <= 0 || !canMove(attempt.board)) {
        return {Standing::Failed, Message{"scenario.failed"}, scenario.task()};
    }
    return {Standing::Open, Message{"scenario.movesLeft", {{"count", movesLeft}}}, scenario.task()};
}

Verdict verdictOn(const LessonStep& step, const Attempt& attempt) {
    if (attempt.moves < std::ssize(step.answer)) {
        return {Standing::Open, std::nullopt, {step.task}};
    }
    if (step.isMetBy(attempt)) {
        return {Standing::Passed,
                Message{step.nextGoal == 0 ? "firstLesson.passed" : "firstLesson.finished", {{"tile", step.nextGoal}}},
                {step.moral}};
    }
    return {Standing::Failed, std::nullopt, {"firstLesson.failed"}};
}

Verdict verdictOn(const Puzzle& puzzle, const Attempt& attempt) {
    const Message task{"puzzle.task", {{"tile", tileValue(puzzle.goal)}, {"par", puzzle.par}}};
    if (attempt.board.largest() >= puzzle.goal) {
        const int over = attempt.moves - puzzle.par;
        const char* const missed = over > 0 ? "puzzle.overPar" : "puzzle.underPar";
        return {Standing::Passed,
                Message{"scenario.passed", {{"count", attempt.moves}}},
                {over == 0 ? "puzzle.onPar" : missed, {{"par", puzzle.par}}}};
    }
    if (attempt.moves >= puzzle.moveLimit() || !canMove(attempt.board)) {
        return {Standing::Failed, Message{"scenario.failed"}, task};
    }
    return {Standing::Open, Message{"puzzle.moves", {{"moves", attempt.moves}, {"limit", puzzle.moveLimit()}}}, task};
}

} // namespace

const Board& startOf(const Exercise& exercise) {
    return std::visit([](const auto& each) -> const Board& { return each.board; }, exercise);
}

Verdict judge(const Exercise& exercise, const Attempt& attempt) {
    return std::visit([&](const auto& each) { return verdictOn(each, attempt); }, exercise);
}

Direction answerTo(const Exercise& exercise, const Attempt& attempt) {
    if (const auto* const drill = std::get_if<Drill>(&exercise)) {
        return drill->best;
    }
    if (const auto* const scenario = std::get_if<Scenario>(&exercise)) {
        return plannedMove(*scenario, attempt.board, scenario->moveLimit - attempt.moves);
    }
    if (const auto* const step = std::get_if<LessonStep>(&exercise)) {
        return step->answer[attempt.moves];
    }
    return *parMove(attempt.board);
}

// Players have these stored, so they never change.
std::string idOf(const Exercise& exercise) {
    std::uint64_t hash = Rng(exercise.index()).next();
    for (const Exponent tile : canonical(startOf(exercise)).cells) {
        hash = Rng(hash ^ tile).next();
    }
    constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuv";
    std::string id(6, '0');
    for (char& digit : id) {
        digit = digits[hash % digits.size()];
        hash /= digits.size();
    }
    return id;
}

} // namespace twenty48::practice
