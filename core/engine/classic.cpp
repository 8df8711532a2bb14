#include "engine/classic.hpp"

#include "engine/classic_judge.hpp"
#include "engine/fixed_depth_player.hpp"

namespace twenty48::engine::classic {

std::unique_ptr<Player> makePlayer(const Formula& formula, int depth) {
    using FormulaJudge = Judge<decltype(formula.score)>;
    return std::make_unique<FixedDepthPlayer<FormulaJudge>>(FormulaJudge{formula.score}, depth, tableBitsFor(depth));
}

} // namespace twenty48::engine::classic
