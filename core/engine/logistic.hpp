#pragma once

#include <algorithm>
#include <cmath>

// In plain arithmetic, which is the same on every machine. The C library's exp and log are not.
namespace twenty48::engine {

// 1 / (1 + e^-x)
constexpr double logistic(double x) {
    const double small = -std::clamp(x, -30.0, 30.0) / 256;
    double power = 1 + (small * (1 + (small * (0.5 + (small / 6)))));
    for (int squaring = 0; squaring < 8; ++squaring) {
        power *= power;
    }
    return 1 / (1 + power);
}

// The inverse of logistic, for a share strictly between 0 and 1.
inline double logit(double share) {
    constexpr double logOfTwo = 0.6931471805599453;
    int exponent = 0;
    const double fraction = std::frexp(share / (1 - share), &exponent);
    const double small = (fraction - 1) / (fraction + 1);
    double series = 0;
    for (int power = 13; power > 0; power -= 2) {
        series = (series * small * small) + (1.0 / power);
    }
    return (exponent * logOfTwo) + (2 * small * series);
}

} // namespace twenty48::engine
