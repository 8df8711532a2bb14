#pragma once

// A binary range coder with adaptive odds. Both ends have the same `code(bit, odds)`, which returns the true bit, so
// one function can describe a format for writing and for reading.

#include <cstdint>
#include <string>
#include <string_view>

namespace twenty48::engine {

struct Odds {
    // Out of 65536.
    std::uint16_t ofOne = 1 << 15;

    void learn(bool bit) {
        ofOne = static_cast<std::uint16_t>(bit ? ofOne + ((65535 - ofOne) >> 7) : ofOne - (ofOne >> 7));
    }
};

class CodeRange {
protected:
    // The last value that means a one.
    std::uint32_t split(Odds odds) const {
        return low_ + static_cast<std::uint32_t>((std::uint64_t{high_ - low_} * odds.ofOne) >> 16);
    }

    void narrow(bool bit, Odds& odds) {
        const std::uint32_t middle = split(odds);
        high_ = bit ? middle : high_;
        low_ = bit ? low_ : middle + 1;
        odds.learn(bit);
    }

    bool isByteSettled() const { return ((low_ ^ high_) >> 24) == 0; }

    char shiftOut() {
        const auto settled = static_cast<char>(low_ >> 24);
        low_ <<= 8;
        high_ = (high_ << 8) | 0xff;
        return settled;
    }

private:
    std::uint32_t low_ = 0;
    std::uint32_t high_ = 0xffffffff;
};

class RangeEncoder : CodeRange {
public:
    static constexpr bool isWriting = true;

    bool code(bool bit, Odds& odds) {
        narrow(bit, odds);
        while (isByteSettled()) {
            bytes_ += shiftOut();
        }
        return bit;
    }

    std::string finish() {
        for (int byte = 0; byte < 4; ++byte) {
            bytes_ += shiftOut();
        }
        return bytes_;
    }

private:
    std::string bytes_;
};

class RangeDecoder : CodeRange {
public:
    static constexpr bool isWriting = false;

    explicit RangeDecoder(std::string_view bytes) : bytes_(bytes) {
        for (int byte = 0; byte < 4; ++byte) {
            shiftIn();
        }
    }

    bool code(bool /*unknown*/, Odds& odds) {
        const bool bit = value_ <= split(odds);
        narrow(bit, odds);
        while (isByteSettled()) {
            shiftOut();
            shiftIn();
        }
        return bit;
    }

    // The encoder wrote exactly the bytes that decoding takes, which bytes of another kind hardly ever do.
    bool isAtEnd() const { return next_ == bytes_.size(); }

private:
    void shiftIn() {
        value_ = (value_ << 8) | (next_ < bytes_.size() ? static_cast<std::uint8_t>(bytes_[next_]) : 0U);
        ++next_;
    }

    std::string_view bytes_;
    std::size_t next_ = 0;
    std::uint32_t value_ = 0;
};

} // namespace twenty48::engine
