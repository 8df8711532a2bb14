#include "coach/reason.hpp"

namespace twenty48 {
namespace {

// By ReasonKind.
constexpr std::array codes{
    "reason.blocked",         "reason.onlyMove",       "reason.makesMilestone", "reason.endsGame",
    "reason.risksGame",       "reason.risksCorner",    "reason.leavesCorner",   "reason.leavesEdge",
    "reason.partsLargeTiles", "reason.splitsPair",     "reason.missesMerge",    "reason.leavesLessRoom",
    "reason.leavesLessOrder", "reason.mergesNothing",  "reason.avoidsRisk",     "reason.takesCorner",
    "reason.merges",          "reason.linesUpPair",    "reason.keepsCorner",    "reason.mergesPairs",
    "reason.keepsEdge",       "reason.keepsMostOrder", "reason.leavesRoom",
};

} // namespace

Message messageOf(const Reason& reason) {
    return {codes[static_cast<std::size_t>(reason.kind)], {{"tile", reason.tile}, {"count", reason.number}}};
}

std::string describeChance(double chance) {
    const int percent = static_cast<int>(((200 * chance) + 1) / 2);
    if (percent == 0 && chance > 0) {
        return "<1%";
    }
    return percent == 100 && chance < 1 ? ">99%" : std::to_string(percent) + "%";
}

} // namespace twenty48
