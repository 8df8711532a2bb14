#pragma once

#include "formats/replay.hpp"

#include <string_view>

namespace twenty48::formats {

// What other sites' replays share: two records that place the starting tiles, then one for each move and its spawn.
class ReplayBuilder {
public:
    std::optional<Error> add(Direction direction, int column, int row, bool isFour);

    // The cause, after the name of the record that comes next.
    Error fault(Message cause) const;
    Error strayCharacter(char32_t character) const;

    std::size_t moves() const { return replay_.steps.size(); }
    Result<Replay> finish();

private:
    static constexpr int startingTiles = 2;

    Replay replay_;
    int placed_ = 0;
};

} // namespace twenty48::formats
