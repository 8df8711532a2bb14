#include "formats/typed_board.hpp"

#include "rules/notation.hpp"

#include <optional>

namespace twenty48 {
namespace {

std::optional<Exponent> exponentOf(std::string text) {
    std::erase(text, ' ');
    for (Exponent exponent = 0; exponent <= largestExponent; ++exponent) {
        if (text.empty() || text == std::to_string(tileValue(exponent))) {
            return exponent;
        }
    }
    return std::nullopt;
}

} // namespace

Result<Board> boardOfTypedTiles(const TypedTiles& tiles) {
    Board board;
    for (int cell = 0; cell < cellCount; ++cell) {
        const auto exponent = exponentOf(tiles[cell]);
        if (!exponent) {
            return Error{"row " + std::to_string((cell / boardSide) + 1) + ", column " +
                         std::to_string((cell % boardSide) + 1) + " is not a power of two from 2 to 131072"};
        }
        board.cells[cell] = *exponent;
    }
    return checkTileSum(board);
}

} // namespace twenty48
