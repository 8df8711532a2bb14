#pragma once

// What each of the coach's sentences claims, as shell/words/en.json words it, judged by plain_rules.hpp alone.

#include "plain_rules.hpp"
#include "rules/message.hpp"

namespace twenty48::plain {

struct Sentence {
    explicit Sentence(const Message& message);

    std::string_view code;
    int tile = 0;
    int count = 0;
    int other = 0;
};

// `best` is only for sentences that compare, such as "in worse order". A sentence that is not known is not true.
bool isTrue(const Sentence& said, const Move& move, const Move& best);

// The cells, before the move, of the tiles that it speaks of. Where several sets would do, it gives them all.
std::vector<int> tilesSpokenOf(const Sentence& said, const Move& move, const Move& best);

// What a sentence about a risk fears of the board after this move. Empty for any other sentence.
Danger dangerIn(const Sentence& said, const Move& move);

} // namespace twenty48::plain
