#include "train/curves_fit.hpp"

#include "engine/coach/logistic.hpp"
#include "engine/rate.hpp"
#include "rules/slide.hpp"

#include <cmath>

namespace twenty48::train {
namespace {

using engine::coach::logistic;

struct Mix {
    std::string_view player;
    int depth;
    bool hasSecondChances;
    int copies;
};

constexpr std::array<Mix, 8> mixture{{{"coach", 1, true, 4},
                                      {"coach", 1, false, 2},
                                      {"random", 0, false, 1},
                                      {"quick", 0, false, 1},
                                      {"greedy", 2, false, 1},
                                      {"greedy", 3, false, 1},
                                      {"edge", 2, false, 1},
                                      {"corner", 2, false, 1}}};

constexpr std::array parts{&engine::Curve::ceiling, &engine::Curve::slope, &engine::Curve::offset};
constexpr double safeOutlook = 0.85;
constexpr int descentSteps = 400;
// The price of a difference between neighbouring curves, in each of their parts.
constexpr engine::Curve stiffness{.ceiling = 2, .slope = 60, .offset = 6};
// A better outlook never gets a worse chance.
constexpr double leastSlope = 0.2;

} // namespace

CurvesFit::CurvesFit(Seed seed) : rng_(seed) {
    for (const Mix& mix : mixture) {
        for (int copy = 0; copy < mix.copies; ++copy) {
            const auto ownSeed = static_cast<Seed>(rng_.next());
            sources_.push_back(std::move(*PositionSource::make(mix.player, mix.depth, mix.hasSecondChances, ownSeed)));
        }
    }
}

void CurvesFit::addPosition() {
    const Board board = sources_[rng_.below(static_cast<int>(sources_.size()))].next();
    for (const Direction direction : allDirections) {
        if (!slide(board, direction).moved) {
            continue;
        }
        const Board next = afterMove(board, direction, rng_);
        const double outlook = engine::outlookAfterSpawn(next);
        // Play-outs take the time, and safe boards are plentiful.
        if (outlook > 0 && (outlook < safeOutlook || rng_.below(4) == 0)) {
            samples_.push_back({.stage = engine::stageOf(next),
                                .outlookLogit = engine::coach::logit(outlook),
                                .succeeded = playsTo(milestoneOf(next), next, rng_)});
        }
    }
}

// Of the log likelihood, less the price of stiffness.
engine::Curves CurvesFit::gradientAt(const engine::Curves& curves) const {
    engine::Curves gradient{};
    for (const Sample& sample : samples_) {
        const engine::Curve curve = sample.stage.curveIn(curves);
        const double ceiling = logistic(curve.ceiling);
        const double share = logistic((curve.slope * sample.outlookLogit) + curve.offset);
        const double pull = sample.succeeded ? 1 : -ceiling * share / (1 - (ceiling * share));
        const engine::Curve change{.ceiling = pull * (1 - ceiling),
                                   .slope = pull * (1 - share) * sample.outlookLogit,
                                   .offset = pull * (1 - share)};
        for (const auto part : parts) {
            gradient[sample.stage.nearer].*part += change.*part * (1 - sample.stage.shareOfFurther);
            gradient[sample.stage.nearer + 1].*part += change.*part * sample.stage.shareOfFurther;
        }
    }
    for (std::size_t index = 1; index < engine::curveCount; ++index) {
        for (const auto part : parts) {
            const bool areNeighbours = index % engine::distances.size() != 0;
            const double tension =
                areNeighbours ? stiffness.*part * (curves[index].*part - curves[index - 1].*part) : 0;
            gradient[index].*part -= tension;
            gradient[index - 1].*part += tension;
        }
    }
    return gradient;
}

// By Adam, with a rate that falls to nothing.
std::string CurvesFit::solve() const {
    engine::Curves curves;
    curves.fill({.ceiling = 0, .slope = 1, .offset = 0});
    engine::Curves momentum{};
    engine::Curves squares{};
    for (int step = 0; step < descentSteps; ++step) {
        const engine::Curves gradient = gradientAt(curves);
        const double rate = 0.1 * (descentSteps - step) / descentSteps;
        for (std::size_t index = 0; index < engine::curveCount; ++index) {
            for (const auto part : parts) {
                const double latest = gradient[index].*part;
                momentum[index].*part += 0.1 * (latest - momentum[index].*part);
                squares[index].*part += 0.05 * ((latest * latest) - squares[index].*part);
                curves[index].*part += rate * momentum[index].*part / (std::sqrt(squares[index].*part) + 1e-9);
            }
            curves[index].slope = std::max(curves[index].slope, leastSlope);
        }
    }
    std::string text = "// Written by `twenty48 fit-coach chances`. Each row is a curve's ceiling, slope and offset.\n";
    for (std::size_t index = 0; index < engine::curveCount; ++index) {
        const engine::Curve& curve = curves[index];
        const auto milestone = static_cast<Exponent>(winningExponent + (index / engine::distances.size()));
        text += '{';
        text += std::to_string(curve.ceiling) + ", " + std::to_string(curve.slope) + ", " +
                std::to_string(curve.offset) + "}, // " + std::to_string(tileValue(milestone)) + " at a distance of " +
                std::to_string(engine::distances[index % engine::distances.size()]) + "\n";
    }
    return text;
}

} // namespace twenty48::train
