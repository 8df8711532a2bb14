#pragma once

#include <future>

namespace twenty48::train {

// For std::async: on another thread, where there are threads.
#ifdef __EMSCRIPTEN__
inline constexpr std::launch beside = std::launch::deferred;
#else
inline constexpr std::launch beside = std::launch::async;
#endif

} // namespace twenty48::train
