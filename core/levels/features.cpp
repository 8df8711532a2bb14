#include "levels/features.hpp"

#include <bit>

namespace twenty48::levels {
namespace {

constexpr int imageCount = 8;

constexpr auto images = [] {
    std::array<std::array<std::uint8_t, cellCount>, imageCount> cells{};
    for (int image = 0; image < imageCount; ++image) {
        for (int cell = 0; cell < cellCount; ++cell) {
            const int column = (cell % boardSide) ^ ((image & 1) * 3);
            const int row = (cell / boardSide) ^ (((image >> 1) & 1) * 3);
            cells[image][cell] =
                static_cast<std::uint8_t>(image < 4 ? (row * boardSide) + column : (column * boardSide) + row);
        }
    }
    return cells;
}();

// How much a tile in each cell speaks for each image.
constexpr auto pulls = [] {
    constexpr std::array<std::uint32_t, cellCount> pull{40, 30, 20, 12, 24, 16, 9, 5, 12, 7, 3, 2, 6, 3, 1, 0};
    std::array<std::array<std::uint32_t, imageCount>, cellCount> byCell{};
    for (int image = 0; image < imageCount; ++image) {
        for (int cell = 0; cell < cellCount; ++cell) {
            byCell[images[image][cell]][image] = pull[cell];
        }
    }
    return byCell;
}();

// Halves the tiles above the largest size that is missing, which keeps their order. With none missing, the smallest
// tiles come to look alike.
Board scaledDown(Board board) {
    while (board.largest() > largestLearned) {
        Exponent gap = board.largest();
        while (gap > 1 && std::ranges::count(board.cells, gap) > 0) {
            --gap;
        }
        for (Exponent& tile : board.cells) {
            tile -= static_cast<Exponent>(tile > gap);
        }
    }
    return board;
}

// Each call takes the next `kinds` features, of which one at most is present.
class Lister {
public:
    constexpr explicit Lister(Features& features) : features_(features) {}

    constexpr void add(int kind, int kinds, bool isPresent = true) {
        features_.present[features_.count] = static_cast<std::uint16_t>(taken_ + kind);
        features_.count += isPresent ? 1 : 0;
        taken_ += kinds;
    }

    constexpr std::size_t taken() const { return static_cast<std::size_t>(taken_); }

private:
    Features& features_;
    int taken_ = 0;
};

constexpr void addCells(Lister& list, const Board& board, Exponent largest) {
    constexpr int sizes = 12;
    constexpr int ranks = 4;
    for (const Exponent tile : board.cells) {
        list.add(std::min<int>(tile, sizes - 1), sizes);
        list.add(largest - tile, ranks, tile >= 4 && largest - tile < ranks);
    }
}

// How two neighbours differ, apart for small and for large tiles.
constexpr int pairKinds = 18;
constexpr auto kindsOfPairs = [] {
    std::array<std::array<std::uint8_t, largestLearned + 1>, largestLearned + 1> kinds{};
    for (int one = 0; one <= largestLearned; ++one) {
        for (int other = 0; other <= largestLearned; ++other) {
            const int ofTiles = 7 + std::clamp(one - other, -3, 3) + (std::min(one, other) >= 4 ? 7 : 0);
            const int besideGap = (one == 0 ? 0 : 2) + (one + other >= 4 ? 1 : 0);
            kinds[one][other] = static_cast<std::uint8_t>(one == 0 || other == 0 ? besideGap : ofTiles);
        }
    }
    return kinds;
}();

constexpr void addLine(Lister& list, const std::array<Exponent, boardSide>& line) {
    bool merges = false;
    bool movesBack = false;
    bool movesOn = false;
    Exponent last = line[0];
    for (int place = 1; place < boardSide; ++place) {
        list.add(kindsOfPairs[line[place - 1]][line[place]], pairKinds);
        merges |= line[place] != 0 && line[place] == last;
        movesBack |= line[place - 1] == 0 && line[place] != 0;
        movesOn |= line[place - 1] != 0 && line[place] == 0;
        last = line[place] != 0 ? line[place] : last;
    }
    list.add(merges ? 4 : (movesBack ? 2 : 0) + (movesOn ? 1 : 0), 5);
}

constexpr void addCounts(Lister& list, const Board& board) {
    std::array<int, largestLearned + 1> counts{};
    for (const Exponent tile : board.cells) {
        ++counts[tile];
    }
    list.add(std::min(counts[0], 11), 12);
    for (int tile = 1; tile <= largestLearned; ++tile) {
        list.add(std::min(counts[tile], 3) - 1, 3, counts[tile] > 0);
    }
}

// Four kinds to each doubling.
constexpr int kindOfLack(std::uint32_t lacking) {
    // NOLINTNEXTLINE(readability-redundant-casting): older libraries give an unsigned.
    const auto doublings = static_cast<int>(std::bit_width(lacking / 16));
    return (4 * doublings) + static_cast<int>((lacking >> std::max(doublings + 1, 2)) % 4);
}

constexpr std::size_t listAll(Features& features, const Board& board, Exponent firstGoal) {
    const Exponent largest = board.largest();
    const Exponent goal = std::max(firstGoal, static_cast<Exponent>(largest + 1));
    const std::uint32_t sum = board.tileSum();
    const std::uint32_t reached = std::min(sum, tileValue(goal) - 1);
    Lister list(features);
    addCells(list, board, largest);
    for (int line = 0; line < boardSide; ++line) {
        addLine(list, {board.at(0, line), board.at(1, line), board.at(2, line), board.at(3, line)});
        addLine(list, {board.at(line, 0), board.at(line, 1), board.at(line, 2), board.at(line, 3)});
    }
    addCounts(list, board);
    list.add(largest, largestLearned + 1);
    list.add(kindOfLack(tileValue(goal) - 1 - reached), 48);
    // The board is tightest just before the sum carries into a large tile.
    list.add(static_cast<int>(sum % 128 / 8), 16);
    list.add(static_cast<int>(sum % 1024 / 32), 32);
    list.add(static_cast<int>(std::min((sum - reached) / 8, 14U)), 15);
    list.add(std::popcount(sum / 16) % 12, 12);
    list.add(std::min(goal - firstGoal, 7), 8);
    list.add(static_cast<int>(sum % 4096 / 512), 8);

    // The way to a later goal begins at half of it.
    const std::uint32_t step = goal == firstGoal ? (32 * reached) >> goal : ((64 * reached) >> goal) - 32;
    features.step = (32 * static_cast<std::size_t>(std::min(goal - firstGoal, 3))) + step;
    return list.taken();
}

static_assert([] {
    Features features{};
    return listAll(features, Board{}, winningExponent);
}() == featureCount);

} // namespace

Board upright(const Board& board) {
    std::array<std::uint32_t, imageCount> weights{};
    for (int cell = 0; cell < cellCount; ++cell) {
        for (int image = 0; image < imageCount; ++image) {
            weights[image] += pulls[cell][image] << board.cells[cell];
        }
    }
    const std::uint32_t heaviest = std::ranges::max(weights);
    Board best;
    for (int image = 0; image < imageCount; ++image) {
        if (weights[image] == heaviest) {
            Board turned;
            std::ranges::transform(images[image], turned.cells.begin(), [&](int cell) { return board.cells[cell]; });
            best.cells = std::max(best.cells, turned.cells);
        }
    }
    return best;
}

Features featuresOf(const Board& slid, Exponent firstGoal) {
    Features features{};
    listAll(features, scaledDown(slid), firstGoal);
    return features;
}

} // namespace twenty48::levels
