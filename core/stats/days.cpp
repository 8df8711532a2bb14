#include "stats/days.hpp"

#include <algorithm>

namespace twenty48::stats {

void Days::add(Run run) {
    if (run.length() < 1) {
        return;
    }
    const auto begin = std::ranges::lower_bound(runs_, run.first - 1, {}, &Run::last);
    const auto end = std::ranges::upper_bound(runs_, run.last + 1, {}, &Run::first);
    if (begin != end) {
        run = {std::min(run.first, begin->first), std::max(run.last, std::prev(end)->last)};
    }
    runs_.insert(runs_.erase(begin, end), run);
}

void Days::postpone(Day last) {
    if (const auto found = std::ranges::find(runs_, last, &Run::last); found != runs_.end()) {
        const Run later{found->first + 1, last + 1};
        runs_.erase(found);
        add(later);
    }
}

void Days::forgetOldRuns() {
    // More than one, since a clock that was once set forward leaves a run after the true one.
    constexpr std::size_t latestKept = 8;
    if (runs_.size() <= latestKept) {
        return;
    }
    const auto latest = runs_.end() - latestKept;
    runs_.front() = *std::ranges::max_element(runs_.begin(), latest, {}, &Run::length);
    runs_.erase(runs_.begin() + 1, latest);
}

std::int64_t Days::streakOn(Day today) const {
    const auto run = std::ranges::lower_bound(runs_, today - 1, {}, &Run::last);
    return run == runs_.end() || run->first > today ? 0 : Run{run->first, std::min(run->last, today)}.length();
}

std::int64_t Days::longestStreak() const {
    return runs_.empty() ? 0 : std::ranges::max(runs_, {}, &Run::length).length();
}

} // namespace twenty48::stats
