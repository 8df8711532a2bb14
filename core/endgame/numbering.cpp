#include "endgame/numbering.hpp"

namespace twenty48::endgame {
namespace {

constexpr int cellInLine(int line, int step) {
    return line < boardSide ? (line * boardSide) + step : (line - boardSide) + (step * boardSide);
}

constexpr Bitboard maskOfLine(int line) {
    return line < boardSide ? Bitboard{0xffff} << (16 * line)
                            : Bitboard{0x000f'000f'000f'000f} << (4 * (line - boardSide));
}

} // namespace

Numbering::Numbering(const Layout& layout, const Puzzle& puzzle) : layout_(layout) {
    std::vector<int> cells;
    for (int cell = cellCount - 1; cell >= 0; --cell) {
        if (cellAt(layout.tiles, cell) == 0) {
            radices_[cell] = layout.largestAt(cell, puzzle.largestFree) + 1;
            cells.push_back(cell);
        }
    }
    const std::size_t innerCells = (cells.size() + 1) / 2;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        strides_[cells[index]] = index == 0            ? 1
                                 : index == innerCells ? Code{1} << 32
                                                       : strides_[cells[index - 1]] * radices_[cells[index - 1]];
    }
    for (int cell = 0; cell < cellCount; cell += 2) {
        for (Bitboard pair = 0; Code& code : codesOfPairs_[cell / 2]) {
            code = std::min(codeOfCell(cell, cellAt(pair, 0)) + codeOfCell(cell + 1, cellAt(pair, 1)), leavesLayout);
            ++pair;
        }
    }
    for (int line = 0; line < lineCount; ++line) {
        slideLine(line, puzzle);
    }
    inner_ = halfOf(std::span(cells).first(innerCells));
    outer_ = halfOf(std::span(cells).subspan(innerCells));
    for (int layer = 0; layer <= puzzle.lastSum / 2; ++layer) {
        std::vector<std::uint32_t>& starts = starts_.emplace_back(1);
        for (int sum = 0; sum <= layer && sum < std::ssize(outer_.bySum); ++sum) {
            const std::size_t boards = outer_.withSum(sum).size() * inner_.withSum(layer - sum).size();
            starts.push_back(starts.back() + static_cast<std::uint32_t>(boards));
        }
    }
}

std::vector<Filling> Numbering::fillingsOf(std::span<const int> cells) const {
    constexpr std::uint32_t smallestLarge = 16;
    std::vector<Filling> fillings(1);
    for (const int cell : cells) {
        const std::size_t before = fillings.size();
        for (std::size_t index = before; index < before * radices_[cell]; ++index) {
            const auto tile = static_cast<Exponent>(index / before);
            Filling next = fillings[index % before];
            next.tiles |= Bitboard{tile} << (4 * cell);
            next.code += tile * strides_[cell];
            for (int line = 0; line < lineCount; ++line) {
                next.lines[line] += tile * lineStrides_[cell][line];
            }
            next.largeSizes |= tileValue(tile) / smallestLarge;
            next.largeCount += tileValue(tile) >= smallestLarge ? 1 : 0;
            fillings.push_back(next);
        }
    }
    return fillings;
}

Numbering::Half Numbering::halfOf(std::span<const int> cells) const {
    std::vector<Filling> fillings = fillingsOf(cells);
    Half half{.bySum = {},
              .sums = std::vector<std::uint16_t>(fillings.size()),
              .ranks = std::vector<std::uint32_t>(fillings.size())};
    std::ranges::stable_sort(fillings, {}, [](const Filling& filling) { return emptyCells(filling.tiles); });
    for (const Filling& filling : fillings) {
        const std::size_t sum = unpack(filling.tiles).tileSum() / 2;
        const std::uint32_t index = innerIndex(filling.code) + outerIndex(filling.code);
        half.bySum.resize(std::max(half.bySum.size(), sum + 1));
        half.sums[index] = static_cast<std::uint16_t>(sum);
        half.ranks[index] = static_cast<std::uint32_t>(half.bySum[sum].size());
        half.bySum[sum].push_back(filling);
    }
    for (std::vector<Filling>& listed : half.bySum) {
        for (std::size_t rank = listed.size(); rank-- > 1;) {
            listed[rank - 1].alike +=
                emptyCells(listed[rank - 1].tiles) == emptyCells(listed[rank].tiles) ? listed[rank].alike : 0;
        }
    }
    return half;
}

Code Numbering::codeOfCell(int cell, Exponent tile) const {
    const bool fits = radices_[cell] == 0 ? tile == cellAt(layout_.tiles, cell) : tile < radices_[cell];
    return fits ? tile * strides_[cell] : leavesLayout;
}

void Numbering::slideLine(int line, const Puzzle& puzzle) {
    std::vector<int> cells;
    for (int step = 0, stride = 1; step < boardSide; ++step) {
        if (const int cell = cellInLine(line, step); radices_[cell] > 0) {
            cells.push_back(cell);
            lineStrides_[cell][line] = static_cast<std::uint16_t>(stride);
            stride *= radices_[cell];
        }
    }
    const Bitboard mask = maskOfLine(line);
    const auto codeAfter = [&](Bitboard board, Direction direction) {
        const Bitboard slid = wallSlides().slideAll(board)[indexOf(direction)];
        const bool hasGoal = countOf(slid, puzzle.largestFree + 1) > 0;
        const bool mayEndWell = puzzle.worthOfEnding || hasGoal;
        const auto mayFollow = [&](const Layout& each) {
            return wallCells(each.tiles & mask) == wallCells(slid) &&
                   (mayEndWell || ((each.tiles ^ slid) & each.mask() & mask) == 0);
        };
        const bool isLost = puzzle.worthOfBreaking == 0 && std::ranges::none_of(puzzle.layouts, mayFollow);
        if (isLost || puzzle.isBarred[indexOf(direction)]) {
            return breaksWalls;
        }
        const bool isWon = hasGoal && !puzzle.worthOfEnding && wallCells(slid) == wallCells(board);
        return isWon ? makesGoal : codeOf(slid | (layout_.tiles & ~mask)).value_or(leavesLayout);
    };
    for (const Filling& filling : fillingsOf(cells)) {
        const Bitboard board = filling.tiles | (layout_.tiles & mask);
        slides_[line].push_back(BothWays{codeAfter(board, line < boardSide ? Direction::Left : Direction::Up),
                                         codeAfter(board, line < boardSide ? Direction::Right : Direction::Down)});
    }
}

std::uint32_t Numbering::numberOf(Code code) const {
    const auto runLength = static_cast<std::uint32_t>(inner_.bySum[inner_.sums[innerIndex(code)]].size());
    return starts_[layerOf(code)][outer_.sums[outerIndex(code)]] + (outer_.ranks[outerIndex(code)] * runLength) +
           rankOf(code);
}

int Numbering::twinsIn(Code code) const {
    const auto fillingOf = [](const Half& half, std::uint32_t index) {
        return half.bySum[half.sums[index]][half.ranks[index]];
    };
    return twinsOf(fillingOf(outer_, outerIndex(code)), fillingOf(inner_, innerIndex(code)));
}

} // namespace twenty48::endgame
