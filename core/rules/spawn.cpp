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

    const SpawnDraw draw = drawSpawn(rng, emptyCount);
    const Spawn spawn{.cell = emptyCells[draw.emptyIndex], .exponent = draw.exponent};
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
