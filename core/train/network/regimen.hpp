#pragma once

#include <array>
#include <cstdint>

namespace twenty48::train {

// How one of the expert's networks is learned.
struct NetworkRegimen {
    // Of 32,768 boards each, as the shipped file was made.
    std::uint64_t rounds = 0;
    std::size_t width = 0;
    // The step to which the weights of a feature that is always present are rounded. A rarer one's is longer, so that
    // the file deflates well.
    float coarseness = 1;
    // The last part of the rounds, in which that is done a unit at a time. Only a long step needs it.
    float settling = 0;
    // It plays the boards whose tiles have a sum in this range.
    int firstSum = 0;
    int lastSum = 0;
    // Of a hundred stretches of play: those with bad luck and slips, and among them, those that begin with a run of
    // random moves.
    int wild = 0;
    int careless = 0;
    float rate = 0.006F;
    // Self-play settles into one way of playing the most crowded boards, and not always the best. This makes it play
    // them more, from many more invented boards, and with a study of the last puzzle as its teacher.
    bool drillsFormations = false;
    // In so many of the last rounds, risky boards are played with the engine's search.
    std::uint64_t searchingRounds = 0;
};

inline constexpr NetworkRegimen earlyRegimen{.rounds = 2000,
                                             .width = 32,
                                             .coarseness = 14,
                                             .settling = 0.5F,
                                             .firstSum = 0,
                                             .lastSum = 4096,
                                             .wild = 65,
                                             .careless = 50};

inline constexpr NetworkRegimen laterRegimen{
    .rounds = 12'000, .width = 192, .coarseness = 1, .firstSum = 2048, .lastSum = 32768, .wild = 35, .careless = 10};

// It goes on from the network that laterRegimen gave.
inline constexpr NetworkRegimen formationsRegimen = [] {
    NetworkRegimen regimen = laterRegimen;
    regimen.rounds = 11'000;
    regimen.rate = 0.004F;
    regimen.lastSum = 65536;
    regimen.drillsFormations = true;
    regimen.searchingRounds = 5000;
    return regimen;
}();

} // namespace twenty48::train
