#include "coach/practice/scenario.hpp"

#include "coach/facts.hpp"
#include "coach/practice/shapes.hpp"

namespace twenty48::practice {

bool Scenario::isMetBy(const Board& now) const {
    switch (goal) {
    case Goal::Chain:
        return now.largest() > board.largest();
    case Goal::Corner:
        return isLargestInCorner(now);
    case Goal::Lock:
        return isRowLocked(now);
    case Goal::Room:
        break;
    }
    return now.emptyCount() >= roomWanted;
}

Message Scenario::task() const {
    // By Goal.
    constexpr std::array codes{"scenario.chain", "scenario.corner", "scenario.lock", "scenario.room"};
    return {codes[static_cast<std::size_t>(goal)], {{"tile", 2 * tileValue(board.largest())}, {"count", roomWanted}}};
}

} // namespace twenty48::practice
