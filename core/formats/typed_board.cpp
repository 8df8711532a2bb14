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
            return Error{"read.typedTile", {{"row", (cell / boardSide) + 1}, {"column", (cell % boardSide) + 1}}};
        }
        board.cells[cell] = *exponent;
    }
    return checkTileSum(board);
}

} // namespace twenty48
