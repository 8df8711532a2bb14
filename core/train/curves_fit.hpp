#pragma once

#include "engine/chance_model.hpp"
#include "train/trials.hpp"

namespace twenty48::train {

// Fits the curves from outlook to chance to what happens when the coach plays on, from its own positions and from
// weaker players'.
class CurvesFit {
public:
    explicit CurvesFit(Seed seed);

    // Takes one position, and plays on from each of its moves and a spawn.
    void addPosition();

    // The most likely curves, with neighbours held close, as the text of curves.inc.
    std::string solve() const;

private:
    struct Sample {
        engine::Stage stage;
        double outlookLogit;
        bool succeeded;
    };

    engine::Curves gradientAt(const engine::Curves& curves) const;

    Rng rng_;
    std::vector<PositionSource> sources_;
    std::vector<Sample> samples_;
};

} // namespace twenty48::train
