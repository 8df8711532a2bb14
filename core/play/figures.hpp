#pragma once

// Numbers that each language writes in its own way. A tile's value is not one of them.

#include "rules/message.hpp"

namespace twenty48 {

// A score or a count.
inline Message wholeFigure(std::int64_t value) {
    return {"figure.whole", {{"value", value}}};
}

inline Message percentFigure(std::int64_t value) {
    return {"figure.percent", {{"value", value}}};
}

} // namespace twenty48
