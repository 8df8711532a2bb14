#include "coach/review.hpp"
#include "cli/entrants/entrant.hpp"
#include "cli/input.hpp"
#include "cli/level_text.hpp"
#include "cli/progress.hpp"
#include "cli/threads.hpp"
#include "coach/endgames.hpp"
#include "coach/lessons.hpp"
#include "coach/reason.hpp"
#include "engine/adviser.hpp"
#include "report/json.hpp"
#include "report/words.hpp"
#include "rules/notation.hpp"

#include <atomic>
#include <cstdio>
#include <mutex>

namespace twenty48::cli {
namespace {

std::string reasonAgainst(const Review& review, std::size_t index) {
    return word(
        messageOf(reasonFor(review.replay().boardAt(index), review.ratings()[index], review.moves()[index].played)));
}

std::string lessonText(const Lesson& lesson) {
    return word(titleOf(lesson)) + " " + word(adviceOf(lesson.habit));
}

Json moveJson(const Review& review, std::size_t index) {
    const ReviewedMove& move = review.moves()[index];
    return {
        {"move", index + 1},
        {"played", nameOf(move.played)},
        {"best", nameOf(move.best)},
        {"grade", nameOf(move.grade)},
        {"board", boardCode(review.replay().boardAt(index))},
        {"milestone", tileValue(move.milestone)},
        {"before", move.before},
        {"afterMove", move.afterMove},
        {"afterSpawn", move.afterSpawn},
        {"cost", costOf(review.ratings()[index], move.played)},
        {"reason", reasonAgainst(review, index)},
    };
}

Json stagesJson(const Review& review) {
    Json::array_t stages;
    for (const ReviewedStage& stage : review.stages()) {
        stages.push_back({{"tile", tileValue(stage.tile)}, {"accuracy", stage.accuracy()}});
    }
    return stages;
}

Json endgamesJson(const Review& review) {
    Json::array_t endgames;
    for (const FoundEndgame& found : findEndgames(review)) {
        endgames.push_back({{"move", found.first + 1},
                            {"board", boardCode(review.replay().boardAt(found.first))},
                            {"formation", found.placement.endgame.formation->name},
                            {"target", tileValue(found.placement.endgame.target)},
                            {"result", nameOf(found.end)},
                            {"shareKept", found.shareKept}});
    }
    return endgames;
}

Json reviewJson(const Review& review, bool listsAll) {
    Json::array_t mistakes;
    Json::array_t unlucky;
    Json::array_t all;
    for (std::size_t index = 0; index < review.moves().size(); ++index) {
        const ReviewedMove& move = review.moves()[index];
        if (move.isFault()) {
            mistakes.push_back(moveJson(review, index));
        }
        if (move.spawn == Luck::Unlucky) {
            unlucky.push_back(moveJson(review, index));
        }
        if (listsAll) {
            all.push_back(moveJson(review, index));
        }
    }
    Json::array_t lessons;
    for (const Lesson& lesson : lessonsOf(review)) {
        lessons.push_back({{"code", habitNames[static_cast<std::size_t>(lesson.habit)]},
                           {"text", lessonText(lesson)},
                           {"count", lesson.count},
                           {"worst", moveJson(review, lesson.worstMove)}});
    }
    const ReviewSummary& summary = review.summary();
    const Json counts{
        {"inaccuracy", summary.inaccuracies}, {"mistake", summary.mistakes},      {"blunder", summary.blunders},
        {"lucky", summary.luckySpawns},       {"unlucky", summary.unluckySpawns},
    };
    const auto turn = review.turningPoint();
    Json object{
        {"accuracy", summary.accuracy},
        {"moves", review.moves().size()},
        {"score", review.replay().score()},
        {"maxTile", tileValue(review.replay().lastBoard().largest())},
        {"ratedPlayer", ratedPlayer},
        {"level", nameOf(review.level())},
        {"turningPoint", turn ? Json(*turn + 1) : Json()},
        {"counts", counts},
        {"lostToMoves", summary.lostToMoves},
        {"lostToLuck", summary.lostToLuck},
        {"gainedByLuck", summary.gainedByLuck},
        {"stages", stagesJson(review)},
        {"endgames", endgamesJson(review)},
        {"lessons", lessons},
        {"mistakes", mistakes},
        {"unluckySpawns", unlucky},
    };
    if (listsAll) {
        object["allMoves"] = all;
    }
    return object;
}

void printMove(const Review& review, std::size_t index) {
    const ReviewedMove& move = review.moves()[index];
    const std::string chances = describeChance(move.before) + " -> " + describeChance(move.afterMove);
    std::printf("%6zu  %-10s  %-6s  %-6s  %6u  %-14s  %s  %s\n", index + 1, std::string(nameOf(move.grade)).c_str(),
                std::string(nameOf(move.played)).c_str(), std::string(nameOf(move.best)).c_str(),
                tileValue(move.milestone), chances.c_str(), boardCode(review.replay().boardAt(index)).c_str(),
                reasonAgainst(review, index).c_str());
}

void printReview(const Review& review, bool listsAll) {
    const ReviewSummary& summary = review.summary();
    std::printf("Moves %zu, score %u, largest tile %u\n", review.moves().size(), review.replay().score(),
                tileValue(review.replay().lastBoard().largest()));
    std::printf("Accuracy %.1f%%, judged for %s\n\n", summary.accuracy, playerAt(review.level()));
    if (const auto turn = review.turningPoint()) {
        const ReviewedMove& move = review.moves()[*turn];
        std::printf("The turning point was move %zu: %s took the chance of %u from %s to %s.\n\n", *turn + 1,
                    std::string(nameOf(move.played)).c_str(), tileValue(move.milestone),
                    describeChance(move.before).c_str(), describeChance(move.afterMove).c_str());
    }
    for (const Lesson& lesson : lessonsOf(review)) {
        std::printf("%s\nThe worst was move %zu.\n\n", lessonText(lesson).c_str(), lesson.worstMove + 1);
    }
    for (const ReviewedStage& stage : review.stages()) {
        std::printf("Accuracy on the way to %u: %.1f%%\n", tileValue(stage.tile), stage.accuracy());
    }
    std::printf("Inaccuracies %u, mistakes %u, blunders %u\n", summary.inaccuracies, summary.mistakes,
                summary.blunders);
    std::printf("Unlucky spawns %u, lucky spawns %u\n", summary.unluckySpawns, summary.luckySpawns);
    std::printf("Points of chance: %.0f lost to moves, %.0f lost to luck, %.0f gained by luck\n",
                100 * summary.lostToMoves, 100 * summary.lostToLuck, 100 * summary.gainedByLuck);
    if (listsAll ? review.moves().empty() : review.faults().empty()) {
        return;
    }
    std::puts("\n  Move  Grade       Played  Best      Goal  Chance          Board before      Why");
    for (std::size_t index = 0; index < review.moves().size(); ++index) {
        if (listsAll || review.moves()[index].isFault()) {
            printMove(review, index);
        }
    }
    std::printf("\nEach figure is the chance that %s makes the goal tile from there.\n", playerAt(review.level()));
}

// A rating does not depend on those before it, so the cores share them out.
Review reviewOf(Replay replay, Level level, const engine::Weights& weights, engine::Effort effort) {
    // Neighbouring boards share much of their search's cache.
    constexpr std::size_t boardsInTurn = 32;
    Review review(std::move(replay));
    std::vector<Rating> ratings(review.positionCount());
    std::atomic<std::size_t> taken = 0;
    std::mutex mutex;
    Progress progress(0, ratings.size());
    onThreads(std::min<std::uint64_t>(coreCount(), 1 + (ratings.size() / (4 * boardsInTurn))), [&] {
        engine::Adviser adviser(weights, effort);
        for (std::size_t first = 0; (first = taken.fetch_add(boardsInTurn)) < ratings.size();) {
            for (std::size_t index = first; index < std::min(first + boardsInTurn, ratings.size()); ++index) {
                ratings[index] = adviser.rate(review.replay().boardAt(index), level);
                const std::scoped_lock lock(mutex);
                progress.advance();
            }
        }
    });
    for (const Rating& rating : ratings) {
        review.add(rating);
    }
    return review;
}

Exit run(const Arguments& arguments) {
    auto replay = readReplayArgument(arguments.operands.front());
    const auto chosen = readWeights(arguments);
    if (!chosen || !replay) {
        return fail(Exit::BadInput, chosen ? replay.error() : chosen.error());
    }
    const Level level =
        arguments.has("level") ? *parseLevel(arguments.text("level")) : levelOfGame(replay->lastBoard());
    const Review review = reviewOf(std::move(*replay), level, chosen->weights, effortOf(arguments));
    if (arguments.has("json")) {
        std::puts(jsonText(reviewJson(review, arguments.has("all"))).c_str());
    } else {
        printReview(review, arguments.has("all"));
    }
    return Exit::Done;
}

const Registration registration({
    .name = "review",
    .operands = "FILE",
    .summary = "Judge a game: its accuracy, the habits to work on, its mistakes with the better moves, and its luck",
    .options = {{"all", "", "List every move"},
                levelOption("Whose chances to judge by (the level that fits the game)"),
                effortOption(),
                weightsOption()},
    .run = run,
});

} // namespace
} // namespace twenty48::cli
