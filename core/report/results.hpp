#pragma once

// The results that the command prints with --json, and that the npm package returns.

#include "endgame/solve.hpp"
#include "engine/player.hpp"
#include "engine/rating.hpp"
#include "formats/form.hpp"
#include "formats/verify.hpp"

namespace twenty48 {

// What a legal move does, in one or two sentences.
std::string whyText(const Board& board, Direction direction);

std::string adviceJson(const Board& board, const engine::Advice& advice, Form readAs = Form::Code);

std::string ratingJson(const Board& board, const Rating& rating, Form readAs = Form::Code);

std::string answerJson(const Board& board, const endgame::Answer& answer, Form readAs = Form::Code);

std::string verdictJson(const Result<Verified>& verdict);

} // namespace twenty48
