#include "support.hpp"
#include "train/beginner.hpp"

#include <cmath>

using namespace twenty48;
using test::boardOf;

TEST_CASE("playouts find no lead between mirror images, and a wide one over a move that risks the game") {
    const engine::classic::Formula corner{"corner", engine::classic::corner};
    Rng rng(1);
    // Only left and right move, and each gives the other's board in a mirror.
    const train::Lead none = train::leadOf(corner, boardOf("5225433432232112"), Direction::Left, 400, rng);
    CHECK(std::abs(none.errors) < 4);

    // After left, a new 2 ends the game. Right lines up two 8s and two 16s.
    const Board board = boardOf("3411534664577568");
    const train::Lead wide = train::leadOf(corner, board, Direction::Right, 400, rng);
    CHECK(wide.errors > 2);
    CHECK(train::leadOf(corner, board, Direction::Left, 400, rng).errors < -2);
}
