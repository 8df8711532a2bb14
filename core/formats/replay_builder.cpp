#include "formats/replay_builder.hpp"

#include "formats/readers.hpp"
#include "formats/text.hpp"
#include "rules/notation.hpp"

namespace twenty48::formats {

std::optional<Error> ReplayBuilder::add(Direction direction, int column, int row, bool isFour) {
    if (column >= boardSide || row >= boardSide) {
        return fault({"read.spawnOutside"});
    }
    const Spawn spawn{.cell = static_cast<std::uint8_t>((row * boardSide) + column),
                      .exponent = static_cast<Exponent>(isFour ? 2 : 1)};
    if (placed_ == startingTiles) {
        const auto error = replay_.play(direction, spawn);
        return error ? std::optional(fault(*error)) : std::nullopt;
    }
    if (replay_.start.cells[spawn.cell] != 0) {
        return fault({"read.sameCell"});
    }
    replay_.start.cells[spawn.cell] = spawn.exponent;
    ++placed_;
    return std::nullopt;
}

Result<Replay> withStartJudged(Replay replay) {
    if (replay.start == Board{}) {
        return Error{"read.noStartingTiles"};
    }
    replay.practice = replay.start.emptyCount() != cellCount - 2 || replay.start.largest() > 2;
    const auto last = checkTileSum(replay.lastBoard());
    return last ? Result<Replay>(std::move(replay)) : last.error();
}

Error ReplayBuilder::fault(Message cause) const {
    if (placed_ < startingTiles) {
        return {"read.atStartingTile", {{"tile", placed_ + 1}, {"cause", std::move(cause)}}};
    }
    return {"read.atReplayMove", {{"move", moves() + 1}, {"cause", std::move(cause)}}};
}

Error ReplayBuilder::strayCharacter(char32_t character) const {
    // What a program leaves when it opens a Latin-1 file as UTF-8.
    if (character == lostCharacter) {
        return fault({"read.lostCharacter"});
    }
    std::string text;
    appendCharacter(text, character);
    return fault({"read.strayCharacter", {{"text", quote(text)}}});
}

Result<Replay> ReplayBuilder::finish() {
    if (placed_ < startingTiles) {
        return Error{"read.noStartingTiles"};
    }
    return std::move(replay_);
}

} // namespace twenty48::formats
