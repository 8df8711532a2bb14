#pragma once

#include <algorithm>

// In plain arithmetic, which is the same on every machine. The C library's exp and log are not.
namespace twenty48::ai::coach {

// 1 / (1 + e^-x)
constexpr double logistic(double x) {
    const double small = -std::clamp(x, -30.0, 30.0) / 256;
    double power = 1 + (small * (1 + (small * (0.5 + (small / 6)))));
    for (int squaring = 0; squaring < 8; ++squaring) {
        power *= power;
    }
    return 1 / (1 + power);
}

// The inverse of logistic, by bisection.
constexpr double logit(double share) {
    double x = 0;
    double step = 8;
    for (int halving = 0; halving < 32; ++halving, step /= 2) {
        x += logistic(x) < share ? step : -step;
    }
    return x;
}

} // namespace twenty48::ai::coach
