#pragma once

#include "play/record.hpp"
#include "rules/result.hpp"

#include <string_view>

namespace twenty48 {

struct ParsedRecord {
    Record record;
    bool checksumMatches = false;
};

// Reads the fields without playing the game. A wrong checksum is no error yet: the replay may name a move.
Result<ParsedRecord> parseRecord(std::string_view text);

Error altered(Message how);

} // namespace twenty48
