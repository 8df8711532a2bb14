#pragma once

// Reads what people paste and open; docs/formats.md lists the forms.
// An error names the place, and is valid UTF-8 whatever the input was.

#include "formats/form.hpp"
#include "formats/replay.hpp"

#include <string_view>
#include <variant>

namespace twenty48 {

using Input = std::variant<BoardReading, Replay>;

// A board or a replay, in any form.
Result<Input> readInput(std::string_view bytes);

// A board in any form, or the last board of a replay.
Result<BoardReading> readBoard(std::string_view bytes);

// A record, alone or in a share link, or a replay from another site.
Result<Replay> readReplay(std::string_view bytes);

} // namespace twenty48
