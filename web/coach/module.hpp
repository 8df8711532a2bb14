#pragma once

// What the coach module's files share. Each tool has one file, with its commands and its view in plain values. A
// command returns nothing: takeEffects and the views say what came of it. A tool that is closed has no view.

#include "coach/analysis/analysis.hpp"
#include "coach/descriptions.hpp"
#include "coach/widgets.hpp"

namespace twenty48::web {

inline Analysis analysis;
inline paint::Surface surface;

template <auto Command, typename... Inputs> void run(const Inputs&... inputs) {
    (analysis.*Command)(inputs...);
}

template <auto Tool, auto Command, typename... Inputs> void tell(Inputs... inputs) {
    analysis.tell<Tool, Command>(std::move(inputs)...);
}

template <auto Tool, auto Command> void tellDirection(const std::string& name) {
    if (const auto direction = parseDirection(name)) {
        analysis.tell<Tool, Command>(*direction);
    }
}

template <Mode Left> void leave() {
    analysis.leave(Left);
}

template <auto Tool, auto Describe> auto viewIfOpen() {
    const auto* const tool = (analysis.*Tool)();
    return tool == nullptr ? std::nullopt : std::optional(Describe(*tool));
}

inline std::string nameIfAny(std::optional<Direction> direction) {
    return std::string(direction ? nameOf(*direction) : "");
}

} // namespace twenty48::web
