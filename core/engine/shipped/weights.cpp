#include "engine/shipped/weights.hpp"

namespace twenty48::embedded {
#define WEIGHT_FILE(name, bytes) extern const std::string_view bytes;
#include "shipped_weights.inc"
#undef WEIGHT_FILE
} // namespace twenty48::embedded

namespace twenty48::engine {

const Weights& shippedWeights() {
    static const Weights shipped = [] {
        Weights weights;
#define WEIGHT_FILE(name, bytes) weights.give(name, std::string(embedded::bytes));
#include "shipped_weights.inc"
#undef WEIGHT_FILE
        return weights;
    }();
    return shipped;
}

} // namespace twenty48::engine
