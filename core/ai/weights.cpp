#include "ai/weights.hpp"

#include "ai/weight_codec.hpp"

namespace twenty48::ai {

// Defined by the sources that weights/embed.cmake writes.
extern const std::string_view networkBytes;
extern const std::string_view threeAndThree512Bytes;
extern const std::string_view fourAndTwo512Bytes;
extern const std::string_view threeAndThree256Bytes;

const Network& shippedNetwork() {
    static const Network network(decodeWeights(networkBytes, Network::numberCount));
    return network;
}

const Endgames& shippedEndgames() {
    const auto decode = [](std::string_view bytes, std::size_t formation) {
        return decodeWeights(bytes, endgameWeightCount(formations[formation]));
    };
    static const Endgames endgames{decode(threeAndThree512Bytes, 0), decode(fourAndTwo512Bytes, 1),
                                   decode(threeAndThree256Bytes, 2)};
    return endgames;
}

} // namespace twenty48::ai
