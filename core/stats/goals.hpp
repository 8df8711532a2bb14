#pragma once

// What a game means for its player's way forward.

#include "rules/message.hpp"
#include "stats/ledger.hpp"

namespace twenty48::stats {

// `game` needs its id, score, top tile and help, and may be in the ledger already. An unaided game is measured against
// the unaided ones, and any other against all.
//
// That its top tile, if 512 or more, is the player's first. `best` is their best score, which may be older than the
// statistics, and then may have come with that tile.
std::optional<Message> firstIn(const Ledger& settled, const GameResult& game, std::int64_t best);
// The smallest tile that they have yet to make. Nothing after the largest of all.
std::optional<Message> goalAfter(const Ledger& settled, const GameResult& game);

} // namespace twenty48::stats
