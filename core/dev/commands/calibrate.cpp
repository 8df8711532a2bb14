#include "cli/entrants/entrant.hpp"
#include "cli/progress.hpp"
#include "report/json.hpp"
#include "rules/notation.hpp"
#include "train/calibration.hpp"
#include "train/position_source.hpp"

#include <cstdio>

namespace twenty48::cli {
namespace {

using train::Calibration;

void printJson(const train::Findings& found) {
    const auto tally = [](const train::Tally& each) { return Json{{"count", each.count}, {"of", each.of}}; };
    Json tenths = Json::array();
    for (const auto& tenth : found.tenths) {
        tenths.push_back({{"positions", tenth.positions},
                          {"games", tenth.games},
                          {"rated", tenth.rated()},
                          {"observed", tenth.observed()}});
    }
    Json fatal = Json::array();
    std::ranges::transform(found.fatal, std::back_inserter(fatal), boardCode);
    std::puts(jsonText({{"tenths", tenths},
                        {"moves", found.moves},
                        {"meanError", found.errorSum / found.moves},
                        {"costlyFaulted", tally(found.costly)},
                        {"cheapFaulted", tally(found.cheap)},
                        {"riskyHints", tally(found.risky)},
                        {"fatalHints", fatal}})
                  .c_str());
}

void printHints(const train::Findings& found) {
    std::printf("%u of %u hints risk the game where another move risks less, and %zu of those are worse for it\n",
                found.risky.count, found.risky.of, found.fatal.size());
    for (const Board& board : found.fatal) {
        std::puts(boardCode(board).c_str());
    }
}

void printChances(const train::Findings& found) {
    std::puts("  Tenth  Positions  Rated  Observed  Difference");
    int from = 0;
    for (const auto& tenth : found.tenths) {
        std::printf("%2d-%3d%% %10u", from, from + 10, tenth.positions);
        if (tenth.positions > 0) {
            std::printf(" %6.1f %9.1f %+11.1f", 100 * tenth.rated(), 100 * tenth.observed(),
                        100 * (tenth.observed() - tenth.rated()));
        }
        std::puts("");
        from += 10;
    }
    if (found.moves > 0) {
        std::printf("\nMean error %.1f points, over %u moves\nGraded a mistake or a blunder: %u of the %u that cost 20 "
                    "points or more, and %u of the %u that cost 3 or less\n",
                    100 * found.errorSum / found.moves, found.moves, found.costly.count, found.costly.of,
                    found.cheap.count, found.cheap.of);
    }
}

Board crowdedPosition(train::PositionSource& source) {
    Board board = source.next();
    while (board.emptyCount() > 1) {
        board = source.next();
    }
    return board;
}

Exit run(const Arguments& arguments) {
    const auto chosen = readWeights(arguments);
    if (!chosen) {
        return fail(Exit::BadInput, chosen.error());
    }
    const auto number = [&](std::string_view name) { return static_cast<std::uint32_t>(arguments.number(name)); };
    auto mover = train::Mover::make(chosen->weights, arguments.text("player"), static_cast<int>(number("depth")));
    if (!mover) {
        const bool isUnknown = mover.error().code == "engine.player";
        return fail(Exit::BadUsage, isUnknown ? Error{"command.orRandom", {{"cause", mover.error()}}} : mover.error());
    }
    const std::string& check = arguments.text("check");
    const std::uint32_t usualGames = check == "tenths" ? 4 : 200;
    const Calibration::Setup setup{.effort = effortOf(arguments),
                                   .games = arguments.has("games") ? number("games") : usualGames,
                                   .quota = number("quota"),
                                   .horizon = number("horizon")};
    train::PositionSource source(chosen->weights, std::move(*mover), arguments.has("second-chances"), number("seed"));
    Calibration calibration(chosen->weights, setup, ~number("seed"));
    std::uint32_t done = 0;
    for (Progress progress(0, number("positions")); done < number("positions"); ++done, progress.advance()) {
        if (check == "hints") {
            calibration.checkHint(crowdedPosition(source));
        } else if (check == "moves") {
            calibration.checkMoves(source.next());
        } else {
            calibration.checkTenths(source.next());
        }
    }
    (arguments.has("json") ? printJson : check == "hints" ? printHints : printChances)(calibration.findings());
    return Exit::Done;
}

const Registration calibrate({
    .name = "calibrate",
    .operands = "",
    .summary = "Compare the ratings with what happens when the hint is followed",
    .options = {{"check", "WHAT", "The chances by tenths, every move's chance and grade, or hints on crowded boards",
                 "tenths", Choices{"tenths", "moves", "hints"}},
                {"player", "P", "Whose games give the positions: a player, or random", "coach"},
                {"depth", "N", "How far that player looks ahead", "", Range{1, engine::deepestSearch}},
                {"second-chances", "", "That player takes over the hint's games, to cover late stages"},
                {"positions", "N", "How many to rate", "10000", Range{1, 100'000'000}},
                {"quota", "N", "How many in each tenth to play on from", "400", Range{1, 100'000'000}},
                {"games", "N", "Playouts from each move (4 for tenths, and otherwise 200)", "", Range{1, 1'000'000}},
                {"horizon", "N", "Stop a playout after about N moves, and count its rating", "", Range{1, 100'000}},
                {"seed", "N", "The seed of the games", "1000", Range{0, UINT32_MAX}},
                effortOption(),
                weightsOption()},
    .run = run,
});

} // namespace
} // namespace twenty48::cli
