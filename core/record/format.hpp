#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// What the encoder and the parser agree on: t48v1-SEED-HELP-START-COUNT-ACTIONS-CHECKSUM.
namespace twenty48::record_format {

inline constexpr std::string_view prefix = "t48v";
inline constexpr std::uint32_t version = 1;
inline constexpr char separator = '-';
inline constexpr std::size_t fieldCount = 7;
inline constexpr std::string_view randomStart = "n";
inline constexpr std::uint32_t hintedBit = 1;
inline constexpr std::uint32_t autoplayedBit = 2;
inline constexpr std::size_t checksumLength = 8;

// Five actions in base 5 make two digits in base 62. Base 64 would be shorter, but chat programs eat underscores.
inline constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
inline constexpr std::uint32_t actionKinds = 5;
inline constexpr std::size_t actionsInGroup = 5;
inline constexpr std::size_t digitsInGroup = 2;

// CRC-32 as zlib computes it, in lower-case hexadecimal.
std::string checksumOf(std::string_view text);

} // namespace twenty48::record_format
