#include "formats/replay_builder.hpp"

#include "formats/text.hpp"

namespace twenty48::formats {

std::optional<Error> ReplayBuilder::add(Direction direction, int column, int row, bool isFour) {
    if (column >= boardSide || row >= boardSide) {
        return fault("the new tile is outside the board");
    }
    const Spawn spawn{.cell = static_cast<std::uint8_t>((row * boardSide) + column),
                      .exponent = static_cast<Exponent>(isFour ? 2 : 1)};
    if (placed_ == startingTiles) {
        const auto error = replay_.play(direction, spawn);
        return error ? std::optional(fault(error->code)) : std::nullopt;
    }
    if (replay_.start.cells[spawn.cell] != 0) {
        return fault("it is in the same cell as the first");
    }
    replay_.start.cells[spawn.cell] = spawn.exponent;
    ++placed_;
    return std::nullopt;
}

Error ReplayBuilder::fault(const std::string& cause) const {
    const std::string place = placed_ < startingTiles ? "starting tile " + std::to_string(placed_ + 1)
                                                      : "move " + std::to_string(moves() + 1);
    return {place + " of the replay: " + cause};
}

Error ReplayBuilder::strayCharacter(std::string_view rest) const {
    // What a program leaves when it opens a Latin-1 file as UTF-8.
    if (rest.starts_with("\ufffd")) {
        return fault("a character was lost in copying; open the file itself instead");
    }
    std::string character;
    appendCharacter(character, takeCharacter(rest));
    return fault(quote(character) + " is not one of its characters");
}

Result<Replay> ReplayBuilder::finish() {
    if (placed_ < startingTiles) {
        return Error{"the replay is cut short: it ends before its two starting tiles"};
    }
    return std::move(replay_);
}

} // namespace twenty48::formats
