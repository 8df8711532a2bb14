#include "engine/weights/weights.hpp"

#include "engine/weights/weight_codec.hpp"

namespace twenty48::embedded {

extern const std::string_view networkBytes;
extern const std::string_view threeAndThree512Bytes;
extern const std::string_view fourAndTwo512Bytes;
extern const std::string_view threeAndThree256Bytes;

} // namespace twenty48::embedded

namespace twenty48::engine {

using namespace embedded;

const Network& shippedNetwork() {
    static const Network network(decodeWeights(networkBytes, Network::numberCount));
    return network;
}

const Endgames& shippedEndgames() {
    const auto decode = [](std::string_view bytes) { return decodeWeights(bytes, endgameWeightCount); };
    static const Endgames endgames{decode(threeAndThree512Bytes), decode(fourAndTwo512Bytes),
                                   decode(threeAndThree256Bytes)};
    return endgames;
}

} // namespace twenty48::engine
