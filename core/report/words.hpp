#pragma once

#include "rules/message.hpp"

namespace twenty48 {

// In English, from the table that the page uses too.
std::string word(const Message& message);

} // namespace twenty48
