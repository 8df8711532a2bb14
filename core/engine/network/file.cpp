// A network's file: its width, and then its weights, a run at a time. A run is a step, which divides all of
// its weights, and then each weight in steps. Most take a byte, and a download deflates them further.

#include "engine/network/network.hpp"

#include <numeric>

namespace twenty48::engine {
namespace {

// Stands before a number that takes two bytes.
constexpr int wide = -128;

template <typename AnyNetwork, typename Visit> void visitRuns(AnyNetwork& network, Visit visit) {
    for (std::size_t row = 0; row < network.ofFeature.size(); ++row) {
        const std::size_t left = network.width - (row % network.blocks * Network::blockWidth);
        visit(std::span(network.ofFeature[row].data(), std::min(left, Network::blockWidth)));
    }
    for (auto& row : network.ofWidePair) {
        visit(std::span(row.begin(), row.end()));
    }
    visit(std::span(network.ofNarrow.begin(), network.ofNarrow.end()));
    visit(std::span(&network.bias, 1));
}

void append(std::string& bytes, int number) {
    if (std::abs(number) >= -wide) {
        bytes += {static_cast<char>(wide), static_cast<char>(number >> 8)};
    }
    bytes += static_cast<char>(number);
}

// Past the end it reads zeros.
class Reader {
public:
    explicit Reader(std::string_view bytes) : bytes_(bytes) {}

    int number() {
        const int first = byte();
        if (first != wide) {
            return first;
        }
        const int high = byte();
        return (256 * high) + (byte() & 0xff);
    }

    bool isAtEnd() const { return next_ == bytes_.size(); }

private:
    int byte() { return next_++ < bytes_.size() ? static_cast<std::int8_t>(bytes_[next_ - 1]) : 0; }

    std::string_view bytes_;
    std::size_t next_ = 0;
};

} // namespace

std::string Network::encode() const {
    std::string bytes;
    append(bytes, static_cast<int>(width));
    visitRuns(*this, [&](std::span<const std::int16_t> weights) {
        const int step = std::max(1, std::accumulate(weights.begin(), weights.end(), 0, std::gcd<int, int>));
        append(bytes, step);
        for (const int weight : weights) {
            append(bytes, weight / step);
        }
    });
    return bytes;
}

std::optional<Network> Network::decode(std::string_view bytes) {
    Reader reader(bytes);
    const auto width = static_cast<std::size_t>(reader.number());
    if (width == 0 || width > mostWidth) {
        return std::nullopt;
    }
    Network network(width);
    visitRuns(network, [&](std::span<std::int16_t> weights) {
        const int step = reader.number();
        for (std::int16_t& weight : weights) {
            weight = static_cast<std::int16_t>(step * reader.number());
        }
    });
    return reader.isAtEnd() ? std::optional(std::move(network)) : std::nullopt;
}

} // namespace twenty48::engine
