#pragma once

#include "play/record.hpp"
#include "rules/result.hpp"

#include <string>
#include <string_view>

// A game as a line of letters, digits and dashes. docs/records.md defines the format.
namespace twenty48 {

std::string encodeRecord(const Record& record);

// Takes the record alone, with nothing around it. Every action of the result can be played.
Result<Record> decodeRecord(std::string_view text);

// The record in a text that may also hold a link, a title or line breaks, for decodeRecord.
// Empty when there is none, and an error when there are several.
Result<std::string> findRecord(std::string_view text);

} // namespace twenty48
