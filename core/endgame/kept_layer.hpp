#pragma once

#include "endgame/puzzle.hpp"

namespace twenty48::endgame {

// The chances of a layer. Most boards have no chance, or follow no slide, so only the others take more than a bit.
class KeptLayer {
public:
    KeptLayer() = default;
    explicit KeptLayer(const std::vector<Chance>& all);

    Chance operator[](std::uint32_t number) const;
    Chance best() const { return chances_.empty() ? 0 : std::ranges::max(chances_); }

private:
    // For each 64 boards: which have a chance, and where the first of those is.
    std::vector<std::uint64_t> marks_;
    std::vector<std::uint32_t> firsts_;
    std::vector<Chance> chances_;
};

} // namespace twenty48::endgame
