#pragma once

#include <optional>
#include <vector>

namespace twenty48::arena {

struct Interval {
    double low = 0;
    double high = 0;
};

struct Estimate {
    double value = 0;
    // At 95%, and nothing when the sample is too small to give one.
    std::optional<Interval> interval;
};

// By Student's t. The sample is not empty, and holds nothing negative.
Estimate meanOf(const std::vector<double>& sample);

// The same, for differences, which may be negative.
Estimate meanDifference(const std::vector<double>& sample);

// How often a fair coin splits so unevenly, either way: the exact sign test.
double chanceOfSplit(std::size_t one, std::size_t other);

// Between two order statistics, whatever the distribution. The sample is not empty.
Estimate medianOf(std::vector<double> sample);

// By Wilson's score, which stays honest at none and at all.
Estimate shareOf(std::size_t hits, std::size_t trials);

} // namespace twenty48::arena
