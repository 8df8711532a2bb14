#pragma once

// Weights as they are stored and downloaded: range-coded, each in the light of its neighbours in the table. Zeros and
// multiples of large powers of two cost least, so the tuner rounds a weight more coarsely the less it matters.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace twenty48::engine {

// No weight is -32768.
std::string encodeWeights(std::vector<std::int16_t> weights);

// Nothing if the bytes do not hold exactly `count` weights.
std::optional<std::vector<std::int16_t>> decodeWeights(std::string_view bytes, std::size_t count);

} // namespace twenty48::engine
