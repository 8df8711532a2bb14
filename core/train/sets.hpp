#pragma once

// Exercises are collected in sets, a set for each kind.

#include <algorithm>
#include <vector>

namespace twenty48::train {

template <typename Exercise> struct GrowingSet {
    // How many it held already. They are never looked at again.
    std::size_t kept = 0;
    std::vector<Exercise> added;

    std::size_t size() const { return kept + added.size(); }
};

template <typename Sets> std::size_t missingFrom(const Sets& sets, std::size_t setSize) {
    std::size_t count = 0;
    for (const auto& set : sets) {
        count += setSize - std::min(setSize, set.size());
    }
    return count;
}

// What was added to one set after another, each with its lowest difficultyOf(exercise) first.
template <typename Sets, typename Difficulty> auto easiestFirst(const Sets& sets, Difficulty difficultyOf) {
    decltype(sets.front().added) all;
    for (auto set : sets) {
        std::ranges::stable_sort(set.added, {}, difficultyOf);
        all.insert(all.end(), set.added.begin(), set.added.end());
    }
    return all;
}

} // namespace twenty48::train
