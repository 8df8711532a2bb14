#include "coach/threats.hpp"

#include "coach/patterns.hpp"
#include "rules/corners.hpp"
#include "rules/slide.hpp"
#include "rules/spawn_odds.hpp"

namespace twenty48 {
namespace {

// Odds are counted in parts of this. It divides exactly into tenths of two cells, and then of one.
constexpr int certain = 200;
constexpr int tilesSoon = 3;

// Calls visit(spawn, spawned, tenths) for each tile that can come next.
template <typename Visit> void forEachSpawn(const Board& slid, Visit visit) {
    for (std::uint8_t cell = 0; cell < cellCount; ++cell) {
        for (Exponent tile = 1; tile <= 2 && slid.cells[cell] == 0; ++tile) {
            Board spawned = slid;
            spawned.cells[cell] = tile;
            visit(Spawn{.cell = cell, .exponent = tile}, spawned, tile == 1 ? spawnTenths.two : spawnTenths.four);
        }
    }
}

// That the game is over now, or within so many more tiles.
int oddsOfEnding(const Board& spawned, int tiles) {
    // Each tile fills one cell, and the game ends on a full board.
    if (spawned.emptyCount() > tiles) {
        return 0;
    }
    int least = certain;
    for (const Direction direction : allDirections) {
        const Slide slid = slide(spawned, direction);
        if (!slid.moved) {
            continue;
        }
        const int room = slid.board.emptyCount();
        if (room > tiles) {
            return 0;
        }
        int sum = 0;
        forEachSpawn(slid.board,
                     [&](Spawn, const Board& next, int tenths) { sum += tenths * oddsOfEnding(next, tiles - 1); });
        least = std::min(least, sum / (10 * room));
    }
    return least;
}

template <typename Test> bool hasMovesButNone(const Board& board, Test holds) {
    bool hasMoves = false;
    for (const Direction direction : allDirections) {
        const Slide slid = slide(board, direction);
        if (slid.moved && holds(slid.board)) {
            return false;
        }
        hasMoves = hasMoves || slid.moved;
    }
    return hasMoves;
}

int oddsOf(Threat threat, const Board& spawned) {
    if (threat == Threat::Ending || threat == Threat::EndingSoon) {
        return oddsOfEnding(spawned, threat == Threat::Ending ? 0 : tilesSoon - 1);
    }
    const Exponent largest = spawned.largest();
    const CellSet homes = threat == Threat::ForcedFromCorner ? cellsOf(spawned, largest) & cornerSet : cornerSet;
    const auto isHome = [&](const Board& next) {
        return ((cellsOf(next, largest) | cellsOf(next, largest + 1)) & homes) != 0;
    };
    return homes != 0 && hasMovesButNone(spawned, isHome) ? certain : 0;
}

} // namespace

std::uint32_t percentRisk(const Board& slid, Threat threat) {
    int sum = 0;
    forEachSpawn(slid, [&](Spawn, const Board& spawned, int tenths) { sum += tenths * oddsOf(threat, spawned); });
    const int whole = 10 * certain * slid.emptyCount();
    if (sum == 0 || sum == whole) {
        return sum == 0 ? 0 : 100;
    }
    return static_cast<std::uint32_t>(std::clamp(((100 * sum) + (whole / 2)) / whole, 1, 99));
}

std::optional<Spawn> likeliestCause(const Board& slid, Threat threat) {
    std::optional<Spawn> likeliest;
    int most = 0;
    forEachSpawn(slid, [&](Spawn spawn, const Board& spawned, int tenths) {
        if (const int odds = tenths * oddsOf(threat, spawned); odds > most) {
            most = odds;
            likeliest = spawn;
        }
    });
    return likeliest;
}

} // namespace twenty48
