#include "ai/weights.hpp"

#include "ai/endgame.hpp"
#include "ai/weight_codec.hpp"

namespace twenty48::ai {

// Defined by the sources that weights/embed.cmake writes.
extern const std::string_view networkBytes;
extern const std::string_view threeAndThreeBytes;
extern const std::string_view fourAndTwoBytes;

const Network& shippedNetwork() {
    static const Network network(decodeWeights(networkBytes, Network::numberCount));
    return network;
}

std::span<const std::int16_t> shippedEndgame(std::size_t formation) {
    static const std::array<std::vector<std::int16_t>, formations.size()> endgames{
        decodeWeights(threeAndThreeBytes, endgameWeightCount), decodeWeights(fourAndTwoBytes, endgameWeightCount)};
    return endgames[formation];
}

} // namespace twenty48::ai
