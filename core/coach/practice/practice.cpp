#include "coach/practice/practice.hpp"

#include "coach/practice/first_lesson.hpp"

namespace twenty48::practice {
namespace {

using enum Order::Kind;

// By Theme, and by Goal.
constexpr std::array themeCodes{"drill.corner", "drill.merge",  "drill.pair",
                                "drill.lock",   "drill.safety", "drill.order"};
constexpr std::array goalCodes{"scenario.chainName", "scenario.cornerName", "scenario.lockName", "scenario.roomName"};

} // namespace

Practice::Practice(const Catalogue& catalogue) {
    sets_.push_back({.name = {"firstLesson.name"}, .exercises = firstLesson()});
    const std::size_t firstDrills = sets_.size();
    for (int level = 1; level <= levelCount; ++level) {
        for (const char* const code : themeCodes) {
            sets_.push_back({.kind = Set::Kind::Drills, .name = {code}, .level = level});
        }
    }
    const std::size_t firstScenarios = sets_.size();
    for (const char* const code : goalCodes) {
        sets_.push_back({.kind = Set::Kind::Scenarios, .name = {code}});
    }
    for (const Drill& drill : catalogue.drills) {
        const std::size_t place = ((drill.level - 1) * themeCodes.size()) + static_cast<std::size_t>(drill.theme);
        sets_[firstDrills + place].exercises.emplace_back(drill);
    }
    for (const Scenario& scenario : catalogue.scenarios) {
        sets_[firstScenarios + static_cast<std::size_t>(scenario.goal)].exercises.emplace_back(scenario);
    }
    std::erase_if(sets_, [](const Set& set) { return set.exercises.empty(); });
}

Effects Practice::open(std::size_t set) {
    if (set >= sets_.size()) {
        return {};
    }
    set_ = set;
    return begin(sets_[set]);
}

Effects Practice::openDrills(Theme theme) {
    std::size_t chosen = sets_.size();
    for (std::size_t set = sets_.size(); set-- > 0;) {
        const auto* const drill = std::get_if<Drill>(&sets_[set].exercises.front());
        const bool isDue = chosen == sets_.size() || doneIn(sets_[set]) < sets_[set].exercises.size();
        chosen = drill != nullptr && drill->theme == theme && isDue ? set : chosen;
    }
    return open(chosen);
}

Effects Practice::openPuzzle(Seed date) {
    return begin({.kind = Set::Kind::Puzzle, .name = {"puzzle.title"}, .exercises = {puzzleOf(date)}});
}

Effects Practice::begin(Set set) {
    inHand_ = std::move(set);
    queue_.clear();
    const auto& exercises = inHand_.exercises;
    const bool startsOver = inHand_.kind == Set::Kind::Lesson || doneIn(inHand_) == exercises.size();
    for (std::size_t place = 0; place < exercises.size(); ++place) {
        if (startsOver || !isDone(exercises[place])) {
            queue_.push_back(place);
        }
    }
    return retry();
}

Effects Practice::next() {
    if (queue_.empty()) {
        return {};
    }
    queue_.erase(queue_.begin());
    // After the lesson or the puzzle comes a game, and after any other set the choice of another.
    const bool showSets = inHand_.kind == Set::Kind::Drills || inHand_.kind == Set::Kind::Scenarios;
    return queue_.empty() ? Effects{.orders = {{EndExercise}}, .showSets = showSets} : retry();
}

Effects Practice::retry() {
    if (queue_.empty()) {
        return {};
    }
    attempt_ = {.board = startOf(current())};
    auto seed = inHand_.kind == Set::Kind::Lesson ? std::optional(lessonSeed) : std::nullopt;
    if (const auto* const puzzle = std::get_if<Puzzle>(&current())) {
        seed = puzzle->seed;
    }
    return {.orders = {{.kind = BeginExercise, .board = attempt_.board, .seed = seed}}};
}

Effects Practice::leave() {
    forget();
    return {.orders = {{EndExercise}}};
}

Effects Practice::followGame(const Board& board, int moves, std::optional<Direction> moved) {
    if (queue_.empty()) {
        return {};
    }
    attempt_ = {.board = board, .moves = moves, .lastMove = moved.value_or(attempt_.lastMove)};
    const Standing standing = judge(current(), attempt_).standing;
    if (standing == Standing::Open) {
        return {};
    }
    const bool isKept = standing == Standing::Passed && inHand_.kind != Set::Kind::Puzzle;
    return {.orders = {{HoldExercise}}, .passed = isKept ? idOf(current()) : ""};
}

Effects Practice::answer(std::uint32_t search) {
    if (queue_.empty() || judge(current(), attempt_).standing != Standing::Open) {
        return {};
    }
    noteHelp();
    return {.orders = {{.kind = Advice, .direction = answerTo(current(), attempt_), .number = search}}};
}

void Practice::noteHelp() {
    if (const auto* const puzzle = queue_.empty() ? nullptr : std::get_if<Puzzle>(&current())) {
        helpedPuzzles_.push_back(puzzle->date);
    }
}

std::size_t Practice::doneIn(const Set& set) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(set.exercises, [&](const Exercise& exercise) { return isDone(exercise); }));
}

std::optional<std::size_t> Practice::suggestedSet() const {
    for (std::size_t step = 0; step < sets_.size(); ++step) {
        if (const std::size_t set = (set_ + step) % sets_.size(); doneIn(sets_[set]) < sets_[set].exercises.size()) {
            return set;
        }
    }
    return std::nullopt;
}

std::optional<Card> Practice::card() const {
    if (queue_.empty()) {
        return std::nullopt;
    }
    const Set& set = inHand_;
    Card card{.title = set.level == 0 ? set.name : Message{"drill.title", {{"theme", set.name}, {"level", set.level}}},
              .number = queue_.front() + 1,
              .count = set.exercises.size(),
              .verdict = judge(current(), attempt_),
              .canRetry = attempt_.moves > 0,
              .isLast = queue_.size() == 1};
    if (const auto* const puzzle = std::get_if<Puzzle>(&current())) {
        card.date = puzzle->date;
        if (card.verdict.standing == Standing::Passed) {
            card.line = {std::ranges::count(helpedPuzzles_, puzzle->date) > 0 ? "puzzle.aidedLine"
                                                                              : "puzzle.unaidedLine",
                         {{"tile", tileValue(puzzle->goal)}, {"moves", attempt_.moves}, {"par", puzzle->par}}};
        }
    }
    return card;
}

bool Practice::isDone(const Exercise& exercise) const {
    return doneIds_.find(idOf(exercise)) != std::string::npos;
}

} // namespace twenty48::practice
