#include "rules/notation.hpp"

#include <charconv>

namespace twenty48 {
namespace {

constexpr std::string_view lowerDigits = "0123456789abcdefgh";
constexpr std::string_view upperDigits = "0123456789ABCDEFGH";

} // namespace

std::string boardCode(const Board& board) {
    std::string code;
    for (const Exponent exponent : board.cells) {
        code += lowerDigits[exponent];
    }
    return code;
}

Result<Board> parseBoardCode(std::string_view code) {
    const auto board = parseCodeOfAnySum(code);
    return board ? checkTileSum(*board) : board;
}

Result<Board> parseCodeOfAnySum(std::string_view code) {
    Board board;
    for (std::size_t cell = 0; cell < std::min(code.size(), board.cells.size()); ++cell) {
        const std::size_t exponent = std::min(lowerDigits.find(code[cell]), upperDigits.find(code[cell]));
        if (exponent == std::string_view::npos) {
            return Error{"notation.character", {{"place", cell + 1}}};
        }
        board.cells[cell] = static_cast<Exponent>(exponent);
    }
    if (code.size() != board.cells.size()) {
        return Error{"notation.length", {{"length", code.size()}}};
    }
    return board;
}

Result<Board> checkTileSum(const Board& board) {
    if (board.tileSum() >= 2 * tileValue(largestExponent)) {
        return Error{"notation.sum"};
    }
    return board;
}

Result<Seed> parseSeed(std::string_view text) {
    Seed seed = 0;
    const char* const first = std::to_address(text.begin());
    const char* const last = std::to_address(text.end());
    const auto [stop, failure] = std::from_chars(first, last, seed);
    if (failure != std::errc{} || stop != last) {
        return Error{"notation.seed"};
    }
    return seed;
}

} // namespace twenty48
