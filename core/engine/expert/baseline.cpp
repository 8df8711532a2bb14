#include "engine/expert/baseline.hpp"

namespace twenty48::engine {

double Baseline::at(Exponent goal, std::uint32_t tileSum) const {
    if (tileSum >= tileValue(goal)) {
        return 1;
    }
    const std::uint32_t lacking = tileValue(goal) - tileSum;
    const std::uint32_t end = tileValue(std::min(goal, highestGoal));
    const std::uint32_t sum = end - (goal > highestGoal ? std::min(lacking, end / 2) : lacking);
    if (sum >= lastSum) {
        return chances.back() / certain;
    }
    const double before = chances[sum / sumStep] / certain;
    const double after = sum + sumStep < end ? chances[(sum / sumStep) + 1] / certain : 1;
    return std::max(before + ((after - before) * (sum % sumStep) / sumStep), 1 / certain);
}

std::string Baseline::encode() const {
    std::string bytes;
    for (const std::uint16_t chance : chances) {
        bytes += {static_cast<char>(chance >> 8), static_cast<char>(chance)};
    }
    return bytes;
}

std::optional<Baseline> Baseline::decode(std::string_view bytes) {
    Baseline baseline;
    if (bytes.size() != sizeof baseline.chances) {
        return std::nullopt;
    }
    for (std::uint16_t& chance : baseline.chances) {
        chance = static_cast<std::uint16_t>((static_cast<std::uint8_t>(bytes[0]) << 8) |
                                            static_cast<std::uint8_t>(bytes[1]));
        bytes.remove_prefix(2);
    }
    return baseline;
}

} // namespace twenty48::engine
