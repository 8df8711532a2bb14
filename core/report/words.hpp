#pragma once

#include "rules/message.hpp"

namespace twenty48 {

// In English, from the table that the page uses too. The code must be in it, which a test checks of every code.
std::string word(const Message& message);

} // namespace twenty48
