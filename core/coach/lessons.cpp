#include "coach/lessons.hpp"

#include "coach/guide.hpp"

namespace twenty48 {
namespace {

// By Habit.
constexpr std::array titles{"habit.risksEnd",   "habit.unlockedRow", "habit.leavesCorner",
                            "habit.buriesTile", "habit.passesMerge", "habit.breaksOrder"};
constexpr std::array advice{"instead.risksEnd",   "instead.unlockedRow", "instead.leavesCorner",
                            "instead.buriesTile", "instead.passesMerge", "instead.breaksOrder"};

constexpr std::size_t mostLessons = 3;
// A habit that cost less than this share of the worst one is a distraction.
constexpr double leastShare = 0.1;
// A gamble comes at the end of a crisis that other habits brought on.
constexpr double shareOfGamble = 0.5;

// In odds and not in points, or the last crisis would outweigh all the slips that led to it.
double costAt(const Review& review, std::size_t move) {
    return costOf(review.ratings()[move], review.moves()[move].played);
}

using Costs = std::array<double, habitNames.size()>;

std::size_t placeOfMost(const Costs& costs) {
    return static_cast<std::size_t>(std::ranges::max_element(costs) - costs.begin());
}

std::optional<Habit> habitAt(const Review& review, std::size_t move, std::optional<Habit> usual = {}) {
    return habitOf(review.replay().boardAt(move), review.moves()[move].played, review.moves()[move].best, usual);
}

// Gambles aside.
std::optional<Habit> worstHabitOf(const Review& review) {
    Costs costs{};
    for (const std::size_t index : review.faults()) {
        if (const auto habit = habitAt(review, index); habit && habit != Habit::RisksEnd) {
            costs[static_cast<std::size_t>(*habit)] += costAt(review, index);
        }
    }
    return std::ranges::max(costs) > 0 ? std::optional(static_cast<Habit>(placeOfMost(costs))) : std::nullopt;
}

bool isWorse(const Review& review, std::size_t one, std::size_t other) {
    return std::pair(review.moves()[one].grade, costAt(review, one)) >
           std::pair(review.moves()[other].grade, costAt(review, other));
}

} // namespace

std::vector<Lesson> lessonsOf(const Review& review) {
    std::array<Lesson, habitNames.size()> found;
    Costs costs{};
    const std::optional<Habit> worstHabit = worstHabitOf(review);
    for (const std::size_t index : review.faults()) {
        if (const auto habit = habitAt(review, index, worstHabit)) {
            Lesson& lesson = found[static_cast<std::size_t>(*habit)];
            const bool isWorst = lesson.count == 0 || isWorse(review, index, lesson.worstMove);
            lesson = {*habit, lesson.count + 1, isWorst ? index : lesson.worstMove};
            costs[static_cast<std::size_t>(*habit)] +=
                costAt(review, index) * (habit == Habit::RisksEnd ? shareOfGamble : 1);
        }
    }
    std::vector<Lesson> lessons;
    const double least = leastShare * std::ranges::max(costs);
    while (lessons.size() < mostLessons && std::ranges::max(costs) > least) {
        const std::size_t index = placeOfMost(costs);
        lessons.push_back(found[index]);
        costs[index] = 0;
    }
    if (const auto turn = review.turningPoint()) {
        const auto habit = habitAt(review, *turn, worstHabit);
        if (habit && std::ranges::count(lessons, *habit, &Lesson::habit) == 0) {
            lessons.resize(std::min(lessons.size(), mostLessons - 1));
            lessons.push_back(found[static_cast<std::size_t>(*habit)]);
        }
    }
    return lessons;
}

Message titleOf(const Lesson& lesson) {
    return {titles[static_cast<std::size_t>(lesson.habit)], {{"count", lesson.count}}};
}

Message adviceOf(Habit habit) {
    return {advice[static_cast<std::size_t>(habit)]};
}

std::vector<std::size_t> worstMoves(const Review& review, std::size_t most) {
    std::vector<std::size_t> left = review.faults();
    std::erase_if(left,
                  [&](std::size_t move) { return isGoodEnough(review.ratings()[move], review.moves()[move].played); });
    std::vector<std::size_t> worst;
    while (worst.size() < most && !left.empty()) {
        const std::size_t next = *std::ranges::min_element(
            left, [&](std::size_t one, std::size_t other) { return isWorse(review, one, other); });
        worst.insert(std::ranges::lower_bound(worst, next), next);
        // Neighbours are the same crisis, and one would give away the answer to the other.
        std::erase_if(left, [&](std::size_t move) { return move + 2 >= next && move <= next + 2; });
    }
    return worst;
}

} // namespace twenty48
