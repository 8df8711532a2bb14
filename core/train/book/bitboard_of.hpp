#pragma once

#include "rules/bitboard.hpp"
#include "rules/notation.hpp"

namespace twenty48::train {

// Of a code that is known to be good.
inline Bitboard bitboardOf(std::string_view code) {
    return packUnscaled(*parseBoardCode(code));
}

} // namespace twenty48::train
