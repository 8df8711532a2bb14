#pragma once

#include "play/record.hpp"
#include "rules/result.hpp"

#include <string_view>

namespace twenty48 {

// Where a game stands after its last action.
struct Outcome {
    Board board;
    std::uint32_t score = 0;
    // Moves that stand: an undone one does not count.
    std::uint32_t moves = 0;
    std::uint32_t undos = 0;
};

// A direction as the argument of an error.
Message messageOf(Direction direction);

// Plays the record. The error names the first move that the rules forbid.
Result<Outcome> outcomeOf(const Record& record);

struct CheckedRecord {
    Record record;
    Outcome outcome;
};

// As decodeRecord, for callers that want the outcome too.
Result<CheckedRecord> checkRecord(std::string_view text);

} // namespace twenty48
