#include "cli/arena/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace twenty48::arena {
namespace {

constexpr double z = 1.959964;

double studentT(std::size_t freedom) {
    constexpr std::array few{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306};
    if (freedom <= few.size()) {
        return few[freedom - 1];
    }
    // The first terms of the Cornish-Fisher expansion.
    const auto n = static_cast<double>(freedom);
    return z + (2.3723 / n) + (2.8225 / (n * n)) + (2.5558 / (n * n * n));
}

// How many values at each end of a sorted sample lie so far out that the median is beyond them 2.5% of the time.
std::size_t outerValues(std::size_t size) {
    double logChance = -std::log(2.0) * static_cast<double>(size);
    double tail = 0;
    for (std::size_t below = 0;; ++below) {
        tail += std::exp(logChance);
        if (tail > 0.025) {
            return below;
        }
        logChance += std::log(static_cast<double>(size - below) / static_cast<double>(below + 1));
    }
}

} // namespace

Estimate meanDifference(const std::vector<double>& sample) {
    const auto size = static_cast<double>(sample.size());
    const double mean = std::accumulate(sample.begin(), sample.end(), 0.0) / size;
    if (sample.size() < 2) {
        return {mean, std::nullopt};
    }
    double squares = 0;
    for (const double value : sample) {
        squares += (value - mean) * (value - mean);
    }
    const double margin = studentT(sample.size() - 1) * std::sqrt(squares / (size - 1) / size);
    return {mean, Interval{mean - margin, mean + margin}};
}

Estimate meanOf(const std::vector<double>& sample) {
    Estimate mean = meanDifference(sample);
    if (mean.interval) {
        mean.interval->low = std::max(0.0, mean.interval->low);
    }
    return mean;
}

double chanceOfSplit(std::size_t one, std::size_t other) {
    const std::size_t tosses = one + other;
    double logChance = -std::log(2.0) * static_cast<double>(tosses);
    double tail = std::exp(logChance);
    for (std::size_t heads = 1; heads <= std::min(one, other); ++heads) {
        logChance += std::log(static_cast<double>(tosses - heads + 1) / static_cast<double>(heads));
        tail += std::exp(logChance);
    }
    return std::min(1.0, 2 * tail);
}

Estimate medianOf(std::vector<double> sample) {
    std::ranges::sort(sample);
    const std::size_t size = sample.size();
    const double median = (sample[(size - 1) / 2] + sample[size / 2]) / 2;
    const std::size_t outer = outerValues(size);
    return {median, outer == 0 ? std::nullopt : std::optional(Interval{sample[outer - 1], sample[size - outer]})};
}

Estimate shareOf(std::size_t hits, std::size_t trials) {
    const auto n = static_cast<double>(trials);
    const double share = static_cast<double>(hits) / n;
    const double centre = share + (z * z / (2 * n));
    const double margin = z * std::sqrt((share * (1 - share) / n) + (z * z / (4 * n * n)));
    const double scale = 1 + (z * z / n);
    return {share, Interval{hits == 0 ? 0 : (centre - margin) / scale, hits == trials ? 1 : (centre + margin) / scale}};
}

} // namespace twenty48::arena
