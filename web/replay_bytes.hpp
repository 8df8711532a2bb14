#pragma once

// A Replay as it lies in memory, for handing it from one module of a build to another.

#include "formats/replay.hpp"

#include <cstring>
#include <string>

namespace twenty48::web {

struct ReplayHead {
    Board start;
    std::optional<Seed> seed;
    bool practice = false;
    std::uint32_t undos = 0;
    bool assisted = false;
};

inline std::string bytesOf(const Replay& replay) {
    const ReplayHead head{replay.start, replay.seed, replay.practice, replay.undos, replay.assisted};
    std::string bytes(sizeof head + (replay.steps.size() * sizeof(Step)), '\0');
    std::memcpy(bytes.data(), &head, sizeof head);
    std::memcpy(bytes.data() + sizeof head, replay.steps.data(), bytes.size() - sizeof head);
    return bytes;
}

inline Replay replayIn(std::string_view bytes) {
    ReplayHead head;
    std::memcpy(&head, bytes.data(), sizeof head);
    std::vector<Step> steps((bytes.size() - sizeof head) / sizeof(Step));
    std::memcpy(steps.data(), bytes.data() + sizeof head, bytes.size() - sizeof head);
    return {head.start, std::move(steps), head.seed, head.practice, head.undos, head.assisted};
}

} // namespace twenty48::web
