#pragma once

// Exercises are collected in sets of one size, a set for each kind.

#include <algorithm>
#include <vector>

namespace twenty48::train {

template <typename Sets> std::size_t missingFrom(const Sets& sets, std::size_t setSize) {
    std::size_t count = 0;
    for (const auto& set : sets) {
        count += setSize - set.size();
    }
    return count;
}

// One set after another, each with its lowest difficultyOf(exercise) first.
template <typename Sets, typename Difficulty> auto easiestFirst(const Sets& sets, Difficulty difficultyOf) {
    typename Sets::value_type all;
    for (auto set : sets) {
        std::ranges::stable_sort(set, {}, difficultyOf);
        all.insert(all.end(), set.begin(), set.end());
    }
    return all;
}

} // namespace twenty48::train
