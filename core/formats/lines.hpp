#pragma once

#include "formats/cells.hpp"
#include "rules/result.hpp"

// The first step in reading rows: what each line is, judged by itself.
namespace twenty48::formats {

enum class Kind : std::uint8_t {
    // Surely meant as a row, though it may hold a slip. It is never skipped.
    Tiles,
    // A badly mistyped row, or a title with numbers in it.
    Doubtful,
    // Separators or marks alone: an empty row, padding, or a rule.
    Blank,
    // One cell: a title, a score, or a sixteenth of a board that is written downwards.
    Lone,
    Rule,
    Words,
};

struct Line : Row {
    Kind kind = Kind::Words;
};

using Lines = std::vector<Line>;

// Every line of plain text that holds anything. A list in brackets counts as a line, wherever it stands.
Result<Lines> linesOf(std::string_view text);

} // namespace twenty48::formats
