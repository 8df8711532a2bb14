#pragma once

// What the coach's tools say, as whole sentences.

#include "coach/analysis/demonstration.hpp"
#include "coach/analysis/retry.hpp"

namespace twenty48 {

using Sentences = std::vector<Message>;

// Whose chance of what a rating gives, and whether anything hangs on the move.
Message captionOf(const Rating& rating);
// What a level means.
Message describe(Level level);

// The move from this position, with its grade and its luck once those are known.
Sentences storyOf(const Review& review, std::size_t position);
// One line in the list of faults.
Sentences faultAt(const Review& review, std::size_t move);
// How the blame falls. These two are empty until a move is judged.
Sentences verdictOn(const Review& review);
// For those who cannot see the chart.
Sentences chartInWords(const Review& review);

Message storyOf(const Retry& retry);

// The line on show: its move, its chance and why.
Sentences headingOf(const Demonstration& demonstration);
// The move that led to its frame.
Sentences storyOf(const Demonstration& demonstration);

// The move that led to this position of a playback.
Sentences arrivalAt(const Replay& replay, std::size_t position);

} // namespace twenty48
