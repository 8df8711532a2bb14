#include "endgame/table.hpp"

namespace twenty48::endgame {

std::optional<Direction> MoveChances::best() const {
    const auto move = static_cast<std::size_t>(std::ranges::max_element(of) - of.begin());
    return of[move] ? std::optional(allDirections[move]) : std::nullopt;
}

double MoveChances::highest() const {
    return std::ranges::max(of).value_or(0);
}

double MoveChances::shareKeptBy(Direction direction) const {
    constexpr double rounding = 0.0001;
    const double chance = of[indexOf(direction)].value_or(0);
    return highest() - chance <= rounding ? 1 : chance / highest();
}

MoveChances chancesOf(const Solution& solution, const std::array<std::optional<Bitboard>, 4>& slides) {
    MoveChances chances;
    for (std::size_t move = 0; move < slides.size(); ++move) {
        if (slides[move]) {
            chances.of[move] = solution.after(*slides[move]).value_or(0) / double{certain};
        }
    }
    return chances;
}

} // namespace twenty48::endgame
