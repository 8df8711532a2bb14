#include "rules/spawn.hpp"

namespace twenty48 {

Spawn spawnTile(Board& board, Rng& rng) {
    // Listed without branches: which cells are empty is too random to predict.
    std::array<std::uint8_t, cellCount> emptyCells{};
    int emptyCount = 0;
    for (std::uint8_t cell = 0; cell < cellCount; ++cell) {
        emptyCells[emptyCount] = cell;
        emptyCount += static_cast<int>(board.cells[cell] == 0);
    }

    const std::uint64_t draw = rng.next();
    const bool isFour = Rng::scale(static_cast<std::uint32_t>(draw), 10) == 0;
    const Spawn spawn{.cell = emptyCells[Rng::scale(static_cast<std::uint32_t>(draw >> 32), emptyCount)],
                      .exponent = static_cast<Exponent>(isFour ? 2 : 1)};
    board.cells[spawn.cell] = spawn.exponent;
    return spawn;
}

Board startingBoard(Rng& rng) {
    Board board;
    spawnTile(board, rng);
    spawnTile(board, rng);
    return board;
}

} // namespace twenty48
