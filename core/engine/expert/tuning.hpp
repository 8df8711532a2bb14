#pragma once

// Every constant of the expert's search. `twenty48 arena --set NAME=VALUE` changes one, to see what it earns.

#include "engine/player.hpp"

namespace twenty48::engine {

struct Tuning {
    // A board is followed if its visits, times its risk and its chance, come to more than this.
    double stake = 1.5e-5;
    // In a crisis much is at stake everywhere, and one hint would take as long as a hundred. So the bar rises with the
    // square root of the best move's risk and chance, once that is past this.
    double calm = 0.05;
    // How often play is followed, each time guided by the risks that the last pass found.
    double passes = 3;
    // Each pass follows boards with this many times less at stake than the one before, and so about as many times more.
    double passRatio = 3;
    // No search holds many more boards than this.
    double boards = 50'000;
    // A move gets half of the best one's visits if it is worse by this, times the square root of that one's risk and
    // chance.
    double spread = 0.06;
    // The same for the moves that follow.
    double replySpread = 0.006;
    // Even the worst move gets this share of the best one's visits, for the sake of its figure.
    double leastShare = 0.01;
    // The share of a board's visits that it passes on.
    double fade = 0.9;
    // Once the tiles lack no more than this of the goal's sum, lines end soon, and the network often misses a way to
    // merge. So every move is searched in full, and far more replies are followed.
    double lastMoves = 24;
    // There, `stake` is divided by the first of these, and `replySpread` multiplied by the second.
    double lastDeepening = 10;
    double lastWidening = 16;
    // The share of its chance that a board loses for each move, once the tiles add up to the goal. So that is not put
    // off for next to nothing.
    double waiting = 1e-4;
    // A board at sight is charged for this many moves, or a line that is not followed would look the quickest.
    double waitAtSight = 20;
    // A search to a fixed depth follows a reply whose risk is within this share of the least, for each move to go.
    double depthMargin = 0.1;
    // Early on, a move whose risk is within this share of the least counts as equal.
    double tolerance = 0.15;
    // 0 leaves the book shut.
    double book = 1;
    // In the last puzzle before 65536, leaving the book is taken to cost about this share of the chance.
    double doubt = 0.3;
    // 0 proves nothing, so that every chance is an estimate.
    double proofs = 1;
};

Tuning tuningOf(Effort effort);
Tuning forLastMoves(Tuning usual);

// From "NAME=VALUE".
Result<Tuning> withSetting(Tuning tuning, std::string_view setting);

} // namespace twenty48::engine
