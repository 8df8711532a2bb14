#include "engine/chance_model.hpp"

#include "engine/coach/logistic.hpp"
#include "engine/rating.hpp"

namespace twenty48::engine {

const Curves fittedCurves{{
#include "engine/curves.inc"
}};

double Curve::chanceAt(double outlookLogit) const {
    return engine::coach::logistic(ceiling) * engine::coach::logistic((slope * outlookLogit) + offset);
}

Curve Stage::curveIn(const Curves& curves) const {
    const auto blend = [&](double Curve::* part) {
        return (curves[nearer].*part * (1 - shareOfFurther)) + (curves[nearer + 1].*part * shareOfFurther);
    };
    return {.ceiling = blend(&Curve::ceiling), .slope = blend(&Curve::slope), .offset = blend(&Curve::offset)};
}

Stage stageOf(const Board& board) {
    const Exponent milestone = milestoneOf(board);
    const int shortfall = static_cast<int>(tileValue(milestone)) - static_cast<int>(board.tileSum());
    const int distance = std::clamp(shortfall, distances.front(), distances.back());
    std::size_t index = 0;
    while (distances[index + 1] < distance) {
        ++index;
    }
    const std::size_t first = (std::min(milestone, highestFittedMilestone) - winningExponent) * distances.size();
    return {.nearer = first + index,
            .shareOfFurther =
                static_cast<double>(distance - distances[index]) / (distances[index + 1] - distances[index])};
}

} // namespace twenty48::engine
