#pragma once

#include <algorithm>
#include <cstdint>
#include <thread>
#include <vector>

namespace twenty48::cli {

inline std::uint64_t coreCount() {
    return std::max(1U, std::thread::hardware_concurrency());
}

// Calls `work` on so many threads at once, and waits for all. WebAssembly has only the caller's.
template <typename Work> void onThreads([[maybe_unused]] std::uint64_t count, Work work) {
    std::vector<std::thread> helpers;
#ifndef __EMSCRIPTEN__
    while (helpers.size() + 1 < count) {
        helpers.emplace_back(work);
    }
#endif
    work();
    for (std::thread& helper : helpers) {
        helper.join();
    }
}

} // namespace twenty48::cli
