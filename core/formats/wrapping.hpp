#pragma once

#include "formats/readers.hpp"

// How other sites' replays travel.
namespace twenty48::formats {

// The text from `start` to the end of the fence or the quotation that it stands in, without the > before its lines.
std::string unwrapped(std::string_view text, std::size_t start);

using TakeCharacter = char32_t (*)(std::string_view& rest);

// For a form whose files hold one byte for each character of its alphabet, and which is ordinary text once pasted.
// A replay is legal in only one of the two spellings.
Reading<Replay> readPastedOrSaved(const Source& source, Reading<Replay> (*read)(std::string_view, TakeCharacter));

} // namespace twenty48::formats
