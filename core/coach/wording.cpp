#include "coach/reason.hpp"

namespace twenty48 {
namespace {

// $ stands for the tile, # for the number, and ~ for a plural's s.
constexpr std::string_view wordingOf(ReasonKind kind) {
    switch (kind) {
    case ReasonKind::Blocked:
        return "Nothing moves this way";
    case ReasonKind::OnlyMove:
        return "The only move";
    case ReasonKind::MakesMilestone:
        return "Makes $";
    case ReasonKind::EndsGame:
        return "Any new tile ends the game";
    case ReasonKind::RisksGame:
        return "#% risk that the new tile ends the game";
    case ReasonKind::RisksCorner:
        return "#% risk of forcing $ from its corner";
    case ReasonKind::LeavesCorner:
        return "Pulls $ out of its corner";
    case ReasonKind::LeavesEdge:
        return "Pulls $ away from the edge";
    case ReasonKind::PartsLargeTiles:
        return "Parts # from $";
    case ReasonKind::SplitsPair:
        return "Splits the pair of $s";
    case ReasonKind::MissesMerge:
        return "Passes up a merge into $";
    case ReasonKind::LeavesLessRoom:
        return "Leaves only # empty cell~";
    case ReasonKind::LeavesLessOrder:
        return "Leaves the tiles in worse order";
    case ReasonKind::MergesNothing:
        return "Merges nothing";
    case ReasonKind::AvoidsRisk:
        return "Safe wherever the new tile lands";
    case ReasonKind::TakesCorner:
        return "Puts $ in a corner";
    case ReasonKind::Merges:
        return "Merges into $";
    case ReasonKind::LinesUpPair:
        return "Lines up two $s";
    case ReasonKind::KeepsCorner:
        return "Keeps $ in its corner";
    case ReasonKind::MergesPairs:
        return "Merges # pairs";
    case ReasonKind::KeepsEdge:
        return "Keeps $ on the edge";
    case ReasonKind::KeepsMostOrder:
        return "Leaves the tiles in the best order";
    case ReasonKind::LeavesRoom:
        return "Leaves # empty cell~";
    }
    return "";
}

} // namespace

std::string describe(const Reason& reason) {
    std::string text;
    for (const char character : wordingOf(reason.kind)) {
        if (character == '$' || character == '#') {
            text += std::to_string(character == '$' ? reason.tile : reason.number);
        } else if (character != '~' || reason.number != 1) {
            text += character == '~' ? 's' : character;
        }
    }
    return text;
}

std::string describeChance(double chance) {
    const int percent = static_cast<int>(((200 * chance) + 1) / 2);
    if (percent == 0 && chance > 0) {
        return "<1%";
    }
    return percent == 100 && chance < 1 ? ">99%" : std::to_string(percent) + "%";
}

} // namespace twenty48
