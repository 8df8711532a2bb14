#include "coach/analysis/stories.hpp"

#include "play/figures.hpp"
#include "record/outcome.hpp"
#include "rules/slide.hpp"

namespace twenty48 {
namespace {

Message chanceFigure(double chance) {
    return {"figure.chance", {{"value", describeChance(chance)}}};
}

Message verdictOf(Grade grade) {
    constexpr std::array codes{"grade.best", "grade.good", "grade.inaccuracy", "grade.mistake", "grade.blunder"};
    return {"rating.verdict", {{"grade", Message{codes[static_cast<std::size_t>(grade)]}}}};
}

Message sentenceOf(const Reason& reason) {
    return {"hint.sentence", {{"text", messageOf(reason)}}};
}

Message playedAt(const Replay& replay, std::size_t move) {
    return {"review.played", {{"move", move + 1}, {"direction", messageOf(replay.steps[move].direction)}}};
}

Message betterThan(const ReviewedMove& move) {
    const bool showsGap = describeChance(move.before) != describeChance(move.afterMove);
    return {showsGap ? "review.betterBy" : "review.better",
            {{"direction", messageOf(move.best)},
             {"best", chanceFigure(move.before)},
             {"played", chanceFigure(move.afterMove)}}};
}

Message luckIn(const ReviewedMove& move) {
    const bool isLucky = move.spawn == Luck::Lucky;
    if (describeChance(move.afterMove) == describeChance(move.afterSpawn)) {
        return {isLucky ? "review.lucky" : "review.unlucky"};
    }
    return {isLucky ? "review.luckyBy" : "review.unluckyBy",
            {{"from", chanceFigure(move.afterMove)}, {"to", chanceFigure(move.afterSpawn)}}};
}

} // namespace

Message captionOf(const Rating& rating) {
    constexpr std::array codes{"level.beginnerChance", "level.casualChance", "level.strongChance", "rating.chanceOf"};
    const Message caption{codes[static_cast<std::size_t>(rating.level)], {{"tile", tileValue(rating.milestone)}}};
    return nothingHangs(rating) ? Message{"rating.calm", {{"caption", caption}}} : caption;
}

Message describe(Level level) {
    constexpr std::array codes{"level.beginnerAbout", "level.casualAbout", "level.strongAbout", "level.expertAbout"};
    return {codes[static_cast<std::size_t>(level)], {{"tile", tileValue(firstGoalOf(level))}}};
}

Sentences storyOf(const Review& review, std::size_t position) {
    const Replay& replay = review.replay();
    if (position == replay.steps.size()) {
        return {{canMove(replay.lastBoard()) ? "review.lastPosition" : "review.over",
                 {{"score", wholeFigure(replay.score())}}}};
    }
    Sentences story{playedAt(replay, position)};
    if (position < review.moves().size()) {
        const ReviewedMove& move = review.moves()[position];
        story.push_back(verdictOf(move.grade));
        if (move.isFault()) {
            story.push_back(sentenceOf(reasonFor(replay.boardAt(position), review.ratings()[position], move.played)));
            story.push_back(betterThan(move));
        }
        if (move.spawn != Luck::Ordinary) {
            story.push_back(luckIn(move));
        }
    }
    return story;
}

Sentences faultAt(const Review& review, std::size_t move) {
    const ReviewedMove& fault = review.moves()[move];
    constexpr std::array codes{"fault.inaccuracy", "fault.mistake", "fault.blunder"};
    return {{codes[static_cast<std::size_t>(fault.grade) - static_cast<std::size_t>(Grade::Inaccuracy)],
             {{"move", move + 1}, {"played", messageOf(fault.played)}, {"best", messageOf(fault.best)}}},
            {"fault.cost", {{"from", chanceFigure(fault.before)}, {"to", chanceFigure(fault.afterMove)}}}};
}

Sentences verdictOn(const Review& review) {
    const auto share = review.summary().blameOnMoves();
    if (!share) {
        return review.moves().empty() ? Sentences{} : Sentences{{"review.nothingLost"}};
    }
    // Rounded first, so that the two add up.
    const int percent = static_cast<int>((200 * *share) + 1) / 2;
    return {{"review.blame", {{"moves", percentFigure(percent)}, {"luck", percentFigure(100 - percent)}}}};
}

Sentences chartInWords(const Review& review) {
    constexpr std::size_t stretches = 5;
    const auto& moves = review.moves();
    Sentences points;
    for (std::size_t point = 0, next = 0; point <= stretches && !moves.empty(); ++point) {
        if (const std::size_t move = point * (moves.size() - 1) / stretches; move >= next) {
            points.push_back({"review.chartPoint",
                              {{"move", move + 1},
                               {"chance", chanceFigure(moves[move].before)},
                               {"tile", tileValue(moves[move].milestone)}}});
            next = move + 1;
        }
    }
    return points;
}

Message storyOf(const Retry& retry) {
    // By RetryStage.
    constexpr std::array codes{"mistakes.ask",    "announce.blocked",  "mistakes.missed",
                               "mistakes.solved", "mistakes.revealed", "mistakes.finished"};
    Message story{codes[static_cast<std::size_t>(retry.stage())],
                  {{"move", retry.task().move + 1},
                   {"direction", messageOf(retry.tried().value_or(retry.task().played))},
                   {"solved", retry.tally().atOnce},
                   {"total", retry.count()}}};
    if (const auto reason = retry.reason()) {
        story.arguments.emplace_back("reason", messageOf(*reason));
    }
    return story;
}

Sentences headingOf(const Demonstration& demonstration) {
    const Demonstration::Frame frame = demonstration.frame();
    return {{frame.isBetter ? "show.better" : "show.line",
             {{"direction", messageOf(frame.move)},
              {"chance", chanceFigure(demonstration.rating().of(frame.move)->chance)}}},
            sentenceOf(demonstration.reasonFor(frame.move))};
}

Sentences storyOf(const Demonstration& demonstration) {
    const auto [line, position, move, isBetter] = demonstration.frame();
    if (position == 0) {
        return {};
    }
    const Step& step = line->steps[position - 1];
    Sentences story{playedAt(*line, position - 1),
                    {"announce.spawned",
                     {{"tile", tileValue(step.spawn.exponent)},
                      {"row", (step.spawn.cell / boardSide) + 1},
                      {"column", (step.spawn.cell % boardSide) + 1}}}};
    if (position == 1 && !isBetter && demonstration.fearedTile()) {
        story.push_back({"show.feared"});
    }
    if (!canMove(step.board)) {
        story.push_back({"show.over"});
    }
    return story;
}

Sentences arrivalAt(const Replay& replay, std::size_t position) {
    if (position == 0) {
        return {};
    }
    return {playedAt(replay, position - 1), {"playback.score", {{"score", wholeFigure(replay.scoreAt(position))}}}};
}

} // namespace twenty48
