#include "engine/weights/weight_codec.hpp"

#include "engine/expert/features.hpp"
#include "engine/weights/range_coder.hpp"

#include <memory>

namespace twenty48::engine {
namespace {

// In the network, these far back lie the weights whose pattern differs by one label in one cell.
constexpr std::array<std::size_t, 6> strides{
    1, labelCount, labelPairs, labelPairs* labelCount, labelPairs* labelPairs, weightsInPattern / labelCount};
constexpr int widest = 15;

template <typename T, std::size_t size> using Table = std::array<T, size>;
using Unary = Table<Odds, widest>;

struct Neighbours {
    int used = 0;
    int sum = 0;
    unsigned sizes = 0;
    int zeroBits = 0;
};

int widthOf(unsigned number) {
    return 32 - std::countl_zero(number);
}

template <typename Coder> class Format {
public:
    Format(Coder& coder, std::span<std::int16_t> weights)
        : coder_(coder), weights_(weights), runsUsed_((weights.size() / labelCount) + 1) {}

    // Most of the network is empty, so blocks and runs of weights first say whether they hold anything.
    void codeAll() {
        bool wasUsed = false;
        for (std::size_t block = 0; block < weights_.size(); block += labelPairs) {
            wasUsed = coder_.code(holdsAny(block, labelPairs), blockUsed_[wasUsed ? 1 : 0]);
            const std::size_t end = wasUsed ? std::min<std::size_t>(block + labelPairs, weights_.size()) : block;
            for (std::size_t run = block; run < end; run += labelCount) {
                codeRun(run);
            }
        }
    }

private:
    bool holdsAny(std::size_t first, std::size_t count) const {
        return Coder::isWriting &&
               std::ranges::any_of(weights_.subspan(first, std::min(count, weights_.size() - first)),
                                   [](std::int16_t weight) { return weight != 0; });
    }

    void codeRun(std::size_t first) {
        const std::size_t run = first / labelCount;
        int usedNearby = 0;
        for (const std::size_t stride : std::span(strides).first(5)) {
            usedNearby = (2 * usedNearby) + (run >= stride ? runsUsed_[run - stride] : 0);
        }
        if (!coder_.code(holdsAny(first, labelCount), runUsed_[usedNearby])) {
            return;
        }
        runsUsed_[run] = 1;
        for (std::size_t index = first; index < std::min<std::size_t>(first + labelCount, weights_.size()); ++index) {
            weights_[index] = codeWeight(weights_[index], index - first, neighboursOf(index));
        }
    }

    Neighbours neighboursOf(std::size_t index) const {
        Neighbours near;
        for (const std::size_t stride : strides) {
            const int weight = index >= stride ? weights_[index - stride] : 0;
            near.used += weight != 0 ? 1 : 0;
            near.sum += weight;
            near.sizes += std::abs(weight);
            near.zeroBits += std::countr_zero(static_cast<unsigned>(weight)) % 32;
        }
        return near;
    }

    // A weight is its sign, the zeros at its low end, and an odd number.
    std::int16_t codeWeight(int weight, std::size_t place, const Neighbours& near) {
        const int share = 65536 / std::max(1, near.used);
        const int usualZeroBits = (near.zeroBits * share + 32768) >> 16;
        if (!coder_.code(weight != 0, weightUsed_[place][near.used][usualZeroBits])) {
            return 0;
        }
        const auto usualSize = static_cast<unsigned>((std::uint64_t{near.sizes} * share) >> 16);
        const auto agreement = static_cast<int>(4U * std::abs(near.sum) / (near.sizes + 1));
        const bool isOpposite =
            coder_.code((weight < 0) != (near.sum < 0), opposite_[near.used][agreement][widthOf(usualSize)]);

        const auto size = static_cast<unsigned>(std::abs(weight));
        const int zeroBits = codeUnary(std::countr_zero(size), zeroBits_[near.used][usualZeroBits]);
        const int scale = widthOf((2 * usualSize) >> zeroBits);
        const unsigned rest = size >> (zeroBits % 16) >> 1;
        const int width = codeUnary(widthOf(rest), widths_[isOpposite ? 0 : 1 + (agreement / 3)][scale][zeroBits]);
        unsigned decoded = width > 0 ? 1 : 0;
        for (int bit = width - 2; bit >= 0; --bit) {
            decoded = (2 * decoded) + (coder_.code(((rest >> bit) & 1) != 0, digits_[scale][width][bit]) ? 1 : 0);
        }
        const auto magnitude = static_cast<int>((((2 * decoded) + 1) << zeroBits) & 0x7fff);
        return static_cast<std::int16_t>(isOpposite != (near.sum < 0) ? -magnitude : magnitude);
    }

    int codeUnary(int number, Unary& odds) {
        int counted = 0;
        while (counted < widest && coder_.code(number > counted, odds[counted])) {
            ++counted;
        }
        return counted;
    }

    Coder& coder_;
    std::span<std::int16_t> weights_;
    std::vector<std::uint8_t> runsUsed_;

    Table<Odds, 2> blockUsed_;
    Table<Odds, 32> runUsed_;
    Table<Table<Table<Odds, 16>, 7>, labelCount> weightUsed_;
    Table<Table<Table<Odds, 16>, 4>, 7> opposite_;
    Table<Table<Unary, 16>, 7> zeroBits_;
    Table<Table<Table<Unary, 16>, 17>, 3> widths_;
    Table<Table<Unary, 16>, 17> digits_;
};

} // namespace

std::string encodeWeights(std::vector<std::int16_t> weights) {
    RangeEncoder encoder;
    std::make_unique<Format<RangeEncoder>>(encoder, weights)->codeAll();
    return encoder.finish();
}

std::optional<std::vector<std::int16_t>> decodeWeights(std::string_view bytes, std::size_t count) {
    std::vector<std::int16_t> weights(count);
    RangeDecoder decoder(bytes);
    std::make_unique<Format<RangeDecoder>>(decoder, weights)->codeAll();
    return decoder.isAtEnd() ? std::optional(std::move(weights)) : std::nullopt;
}

} // namespace twenty48::engine
