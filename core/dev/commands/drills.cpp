#include "cli/command.hpp"
#include "cli/input.hpp"
#include "cli/progress.hpp"
#include "coach/practice/catalogue.hpp"
#include "dev/made_file.hpp"
#include "report/json.hpp"
#include "rules/notation.hpp"
#include "train/exercise_maker.hpp"

#include <cstdio>
#include <filesystem>

namespace twenty48::cli {
namespace {

using train::MadeExercises;

std::string linesOf(const MadeExercises& made) {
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
    for (const auto& [scenario, byPlanning, atRandom, byCircling] : made.scenarios) {
        scenarios.push_back({{"board", boardCode(scenario.board)},
                             {"goal", practice::goalNames[static_cast<std::size_t>(scenario.goal)]},
                             {"moves", scenario.moveLimit},
                             {"byPlanning", byPlanning},
                             {"atRandom", atRandom},
                             {"byCircling", byCircling}});
    }
    std::puts(jsonText({{"games", made.games},
                        {"explained", made.funnel.explained},
                        {"screened", made.funnel.screened},
                        {"drills", drills},
                        {"scenarios", scenarios}})
                  .c_str());
}

void printSummary(const MadeExercises& made) {
    std::printf("In %u games, the rules explained %u positions, and %u passed the first playouts.\n"
                "Added %zu drills and %zu scenarios, which fresh playouts confirmed. --json gives their figures.\n",
                made.games, made.funnel.explained, made.funnel.screened, made.drills.size(), made.scenarios.size());
}

// Empty if there is no such file yet. Otherwise its last line is ended.
Result<std::string> textSoFar(const std::string& path) {
    std::error_code error;
    if (!std::filesystem::exists(path, error)) {
        return std::string();
    }
    auto text = readFile(path);
    if (text && !text->empty() && !text->ends_with('\n')) {
        return *text + '\n';
    }
    return text;
}

Exit run(const Arguments& arguments) {
    const std::string& path = arguments.text("out");
    const auto text = textSoFar(path);
    if (!text) {
        return fail(Exit::BadInput, text.error());
    }
    const auto kept = practice::decodeCatalogue(*text);
    if (!kept) {
        return fail(Exit::BadInput, Error{"command.exercisesDamaged", {{"path", path}}});
    }
    const train::ExerciseOrder order{.drills = static_cast<std::size_t>(arguments.number("drills")),
                                     .scenarios = static_cast<std::size_t>(arguments.number("scenarios")),
                                     .seed = static_cast<Seed>(arguments.number("seed")),
                                     .kept = *kept};
    MadeExercises made;
    const auto written = writeMadeFile(path, [&] {
        made = train::makeExercises(order, progressBar());
        return *text + linesOf(made);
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
    .summary = "Add drills and scenarios for Practice, confirmed by playouts",
    .options =
        {{.name = "out", .value = "FILE", .help = "The file to add to. Its exercises all stay", .isRequired = true},
         {"drills", "N", "How many to have for each theme at each level", "16", Range{0, 1000}},
         {"scenarios", "N", "How many to have for each goal", "10", Range{0, 1000}},
         {"seed", "N", "The seed of the games and the playouts", "1", Range{0, UINT32_MAX}}},
    .run = run,
});

} // namespace
} // namespace twenty48::cli
