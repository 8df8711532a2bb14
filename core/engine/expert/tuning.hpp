#pragma once

// Every constant of the expert's search. `twenty48 arena --set NAME=VALUE` changes one, to see what it earns.

#include "engine/player.hpp"

namespace twenty48::engine {

struct Tuning {
    // Every move is searched this many moves deep.
    double depth = 2;
    // Near the goal, deeper while fewer nodes than this are spent. That is for the figures of the worse moves.
    double leastNodes = 0;
    // Another depth is begun while fewer nodes are spent than this, times the square root of the best move's risk.
    double nodes = 0;
    // A move is searched deeper only while its risk is within this share of the best move's.
    double margin = 0.3;
    // The same for a reply, for each move that is still to be searched after it.
    double replyMargin = 0.1;
    // A new 4 is rare, so the search goes on after it for this many moves fewer.
    double fourCost = 1;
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

// From "NAME=VALUE".
Result<Tuning> withSetting(Tuning tuning, std::string_view setting);

} // namespace twenty48::engine
