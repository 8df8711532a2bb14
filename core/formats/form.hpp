#pragma once

#include "rules/board.hpp"
#include "rules/message.hpp"

#include <string_view>

namespace twenty48 {

// What an input was taken for. One slip among small values makes them exponents, so whoever shows the board says which.
enum class Form : std::uint8_t { Code, Values, Exponents, SavedGame, Replay, Walls };

struct BoardReading {
    Board board;
    Form form = Form::Code;
    // With Form::Walls, the tiles from this one up are stand-ins.
    Exponent smallestWall = 0;
};

// As `readAs` gives it in JSON.
std::string_view nameOf(Form form);

// Such as "read as exponents: 1 is a 2, ...".
Message describe(Form form);

} // namespace twenty48
