#include "cli/command.hpp"
#include "cli/input.hpp"
#include "cli/progress.hpp"
#include "coach/practice/catalogue.hpp"
#include "dev/made_file.hpp"
#include "engine/shipped/weights.hpp"
#include "report/json.hpp"
#include "rules/notation.hpp"
#include "train/exercise_maker.hpp"

#include <cstdio>

namespace twenty48::cli {
namespace {

using train::MadeExercises;

std::string fileOf(const MadeExercises& made) {
    practice::Catalogue catalogue;
    std::ranges::transform(made.drills, std::back_inserter(catalogue.drills), &train::ConfirmedDrill::drill);
    std::ranges::transform(made.scenarios, std::back_inserter(catalogue.scenarios),
                           &train::ConfirmedScenario::scenario);
    return practice::encodeCatalogue(catalogue);
}

void printJson(const MadeExercises& made) {
    Json drills = Json::array();
    for (const auto& [drill, lead] : made.drills) {
        drills.push_back({{"board", boardCode(drill.board)},
                          {"best", nameOf(drill.best)},
                          {"theme", practice::themeNames[static_cast<std::size_t>(drill.theme)]},
                          {"level", drill.level},
                          {"lead", lead.share},
                          {"standardErrors", lead.errors}});
    }
    Json scenarios = Json::array();
    for (const auto& [scenario, byHints, atRandom, byCircling] : made.scenarios) {
        scenarios.push_back({{"board", boardCode(scenario.board)},
                             {"goal", practice::goalNames[static_cast<std::size_t>(scenario.goal)]},
                             {"moves", scenario.moveLimit},
                             {"byHints", byHints},
                             {"atRandom", atRandom},
                             {"byCircling", byCircling}});
    }
    std::puts(jsonText({{"games", made.games},
                        {"rated", made.funnel.rated},
                        {"clear", made.funnel.clear},
                        {"screened", made.funnel.screened},
                        {"drills", drills},
                        {"scenarios", scenarios}})
                  .c_str());
}

void printSummary(const MadeExercises& made) {
    std::printf(
        "In %u games, %u positions were rated. %u had one clearly best move, and %u passed the first playouts.\n"
        "Fresh playouts confirmed %zu drills and %zu scenarios. --json gives the figures for each.\n",
        made.games, made.funnel.rated, made.funnel.clear, made.funnel.screened, made.drills.size(),
        made.scenarios.size());
}

Result<practice::Catalogue> readEarlier(const Arguments& arguments) {
    if (!arguments.has("keep")) {
        return practice::Catalogue{};
    }
    const auto text = readFile(arguments.text("keep"));
    if (!text) {
        return text.error();
    }
    if (auto catalogue = practice::decodeCatalogue(*text)) {
        return std::move(*catalogue);
    }
    return Error{"command.exercisesDamaged", {{"path", arguments.text("keep")}}};
}

Exit run(const Arguments& arguments) {
    const auto earlier = readEarlier(arguments);
    if (!earlier) {
        return fail(Exit::BadInput, earlier.error());
    }
    const train::ExerciseOrder order{.drills = static_cast<std::size_t>(arguments.number("drills")),
                                     .scenarios = static_cast<std::size_t>(arguments.number("scenarios")),
                                     .seed = static_cast<Seed>(arguments.number("seed")),
                                     .earlier = *earlier};
    MadeExercises made;
    const auto written = writeMadeFile(arguments.text("out"), [&] {
        made = train::makeExercises(engine::shippedWeights(), order, progressBar());
        return fileOf(made);
    });
    if (!written) {
        return fail(Exit::BadInput, written.error());
    }
    (arguments.has("json") ? printJson : printSummary)(made);
    return Exit::Done;
}

const Registration drills({
    .name = "drills",
    .operands = "",
    .summary = "Find the drills and scenarios for Practice, and confirm them by playouts",
    .options = {{.name = "out", .value = "FILE", .help = "Where they go", .isRequired = true},
                {"keep", "FILE", "Keep the exercises of this earlier file that pass again"},
                {"drills", "N", "How many for each theme at each level", "16", Range{0, 1000}},
                {"scenarios", "N", "How many for each goal", "10", Range{0, 1000}},
                {"seed", "N", "The seed of the games and the playouts", "1", Range{0, UINT32_MAX}}},
    .run = run,
});

} // namespace
} // namespace twenty48::cli
