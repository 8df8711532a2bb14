#pragma once

// The player's progress as the JSON texts that storage and a host's save hold. A text may be empty, damaged in any way,
// or from a later release, whose unknown fields are kept. Merging gives the same in any order, and when it is repeated.

#include "stats/ledger.hpp"

#include <span>
#include <string>

namespace twenty48::stats {

using Texts = std::span<const std::string>;

// Settled, and without its damaged entries.
Ledger readLedger(const std::string& text);

// The text of `twenty48:stats` from its copies, and from what this device has noted since: see `enter`. Empty when they
// hold nothing.
std::string mergeStatistics(Texts copies, Texts notes, Clock clock);

// A copy that, once merged, clears this one.
std::string clearingOf(const std::string& text, Moment now);

// A copy that, once merged with this one, adds a backup to it: see `restore`.
std::string restoringOf(const std::string& text, const std::string& backup);

// The text of `twenty48:practice`, {"done": [ID, ...]}, from its copies.
std::string mergePractice(Texts copies);

} // namespace twenty48::stats
