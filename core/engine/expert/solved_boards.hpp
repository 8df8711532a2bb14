#pragma once

#include "rules/bitboard.hpp"

#include <optional>

namespace twenty48::engine {

// Boards whose risks are known better than a search would find them.
class SolvedBoards {
public:
    virtual ~SolvedBoards() = default;

    // Of a board after a slide, if it is one of them.
    virtual std::optional<float> riskOf(Bitboard slid) const = 0;
};

} // namespace twenty48::engine
