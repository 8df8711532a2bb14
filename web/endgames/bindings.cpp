// The endgame trainer's module, which runs in a worker.
#include "endgame/trainer.hpp"
#include "formats/text.hpp"
#include "message_value.hpp"
#include "order_value.hpp"
#include "paint/tile_values.hpp"

#include <bit>

namespace twenty48::web {
namespace {

using namespace endgame;
using emscripten::val;

Trainer trainer;

// Clockwise from up, and null where blocked. Empty once the endgame has ended.
EMSCRIPTEN_DECLARE_VAL_TYPE(Chances);
EMSCRIPTEN_DECLARE_VAL_TYPE(Slips);
EMSCRIPTEN_DECLARE_VAL_TYPE(Misses);
EMSCRIPTEN_DECLARE_VAL_TYPE(Texts);

Chances valueOf(const std::optional<MoveChances>& chances) {
    Chances values(val::array());
    for (std::size_t move = 0; chances && move < chances->of.size(); ++move) {
        values.call<void>("push", chances->of[move] ? val(*chances->of[move]) : val::null());
    }
    return values;
}

struct Verdict {
    std::size_t move = 0;
    std::string played;
    // Empty for a move after the end.
    std::string best;
    double shareKept = 1;
    Chances chances{val::array()};
};

Verdict verdictOn(const Attempt& attempt, std::size_t move) {
    const Attempt::Step& step = attempt.steps()[move];
    return {move, std::string(nameOf(step.move)), std::string(step.chances ? nameOf(*step.chances->best()) : ""),
            step.shareKept(), valueOf(step.chances)};
}

struct AttemptView {
    std::string formation;
    std::uint32_t target = 0;
    std::string start;
    std::string standing;
    Chances chances{val::array()};
    std::optional<Verdict> last;
    Slips slips{val::array()};
    double shareKept = 1;
    int run = 0;
};

AttemptView viewOf(const Attempt& attempt) {
    constexpr std::array standings{"open", "made", "left", "cluttered", "over"};
    const auto& steps = attempt.steps();
    AttemptView view{.formation = std::string(attempt.placement().endgame.formation->name),
                     .target = tileValue(attempt.placement().endgame.target),
                     .start = boardCode(attempt.start()),
                     .standing = standings[static_cast<std::size_t>(attempt.standing())],
                     .chances = valueOf(attempt.chances()),
                     .last = steps.empty() ? std::nullopt : std::optional(verdictOn(attempt, steps.size() - 1)),
                     .shareKept = attempt.shareKept(),
                     .run = attempt.run()};
    for (std::size_t move = 0; move < steps.size(); ++move) {
        if (steps[move].shareKept() < 1) {
            view.slips.call<void>("push", verdictOn(attempt, move));
        }
    }
    return view;
}

struct Update {
    OrderValues orders{val::array()};
    std::optional<AttemptView> attempt;
    bool isAtMiss = false;
    std::uint16_t placeableCells = 0;
    Misses misses{val::array()};
};

Update updateWith(const Orders& orders) {
    Update update{.orders = web::valueOf(orders),
                  .attempt = trainer.attempt() ? std::optional(viewOf(*trainer.attempt())) : std::nullopt,
                  .isAtMiss = trainer.isAtMiss(),
                  .placeableCells = trainer.placeableCells()};
    for (const auto& [placement, board] : trainer.misses()) {
        val miss = val::object();
        miss.set("formation", std::string(placement.endgame.formation->name));
        miss.set("board", boardCode(board));
        update.misses.call<void>("push", miss);
    }
    return update;
}

template <auto Command, typename... Inputs> Update run(Inputs... inputs) {
    if constexpr (std::is_void_v<decltype((trainer.*Command)(inputs...))>) {
        (trainer.*Command)(inputs...);
        return updateWith({});
    } else {
        return updateWith((trainer.*Command)(inputs...));
    }
}

Endgame endgameOf(const std::string& name, std::uint32_t goal) {
    const Formation* const formation = formationNamed(name);
    return {formation, static_cast<Exponent>(std::countr_zero(goal) - formation->wallCount())};
}

struct Offer {
    TileValues picture{};
    std::uint32_t target = 0;
    std::uint32_t halfTile = 0;
    // Or 0 where there is no limit.
    int mostFreeSum = 0;
    std::uint32_t tries = 0;
    std::uint32_t made = 0;
    std::uint32_t moves = 0;
    std::uint32_t bestMoves = 0;
};

Offer offer(const std::string& formation, std::uint32_t goal, const Texts& stored) {
    const Endgame endgame = endgameOf(formation, goal);
    const auto counts = stats::sumEndgames(emscripten::vecFromJSArray<std::string>(stored))[keyOf(endgame)];
    return {tileValuesOf(endgame.picture()),
            tileValue(endgame.target),
            tileValue(endgame.halfTile()),
            endgame.limitsClutter() ? endgame.mostFreeSum() : 0,
            counts.tries,
            counts.made,
            counts.moves,
            counts.bestMoves};
}

MessageValue prepareFor(const std::string& code, const std::string& formation) {
    const auto board = parseBoardCode(code);
    return valueIfAny(board ? trainer.prepareFor(*board, formation) : board.error());
}

// `line` is each move from the board of prepareFor, and the board after it.
AttemptView study(const std::string& line) {
    Attempt attempt = trainer.study();
    const auto words = wordsOf(line);
    for (std::size_t index = 0; index + 1 < words.size(); index += 2) {
        attempt.play(*parseDirection(words[index]), *parseBoardCode(words[index + 1]));
    }
    return viewOf(attempt);
}

Update follow(const std::string& board, std::size_t moves, const std::string& moved) {
    return updateWith(trainer.follow(*parseBoardCode(board), moves, parseDirection(moved)));
}

} // namespace

EMSCRIPTEN_BINDINGS(values) {
    bindMessage();
    bindOrder();
    bindArray<TileValues>("TileValues");
    emscripten::register_type<Chances>("(number | null)[]");
    emscripten::register_type<Slips>("Verdict[]");
    emscripten::register_type<Misses>("{ formation: string; board: string }[]");
    emscripten::register_type<Texts>("string[]");
    emscripten::value_object<Verdict>("Verdict")
        .field("move", &Verdict::move)
        .field("played", &Verdict::played)
        .field("best", &Verdict::best)
        .field("shareKept", &Verdict::shareKept)
        .field("chances", &Verdict::chances);
    emscripten::register_optional<Verdict>();
    emscripten::value_object<AttemptView>("Attempt")
        .field("formation", &AttemptView::formation)
        .field("target", &AttemptView::target)
        .field("start", &AttemptView::start)
        .field("standing", &AttemptView::standing)
        .field("chances", &AttemptView::chances)
        .field("last", &AttemptView::last)
        .field("slips", &AttemptView::slips)
        .field("shareKept", &AttemptView::shareKept)
        .field("run", &AttemptView::run);
    emscripten::register_optional<AttemptView>();
    emscripten::value_object<Update>("Update")
        .field("orders", &Update::orders)
        .field("attempt", &Update::attempt)
        .field("isAtMiss", &Update::isAtMiss)
        .field("placeableCells", &Update::placeableCells)
        .field("misses", &Update::misses);
    emscripten::value_object<Offer>("Offer")
        .field("picture", &Offer::picture)
        .field("target", &Offer::target)
        .field("halfTile", &Offer::halfTile)
        .field("mostFreeSum", &Offer::mostFreeSum)
        .field("tries", &Offer::tries)
        .field("made", &Offer::made)
        .field("moves", &Offer::moves)
        .field("bestMoves", &Offer::bestMoves);
}

EMSCRIPTEN_BINDINGS(solving) {
    using emscripten::function;
    function("offer(formation, goal, stored)", &offer);
    function(
        "prepare(formation, goal)",
        +[](const std::string& formation, std::uint32_t goal) { trainer.prepare(endgameOf(formation, goal)); });
    function("prepareFor(board, formation)", &prepareFor);
    // The share that is done, or more than 1 once nothing is left to do.
    function("advance", +[] { return trainer.advance() ? trainer.progress() : 2; });
    function("stop", &run<&Trainer::stop>);
    function("study(line)", &study);
}

EMSCRIPTEN_BINDINGS(training) {
    using emscripten::function;
    function("startFromGiven", &run<&Trainer::startFromGiven>);
    function("newStart(seed)", &run<&Trainer::newStart, Seed>);
    function("retry", &run<&Trainer::retry>);
    function("leave", &run<&Trainer::leave>);
    function("follow(board, moves, moved)", &follow);
    function("showMove", &run<&Trainer::showMove>);
    function("answer(search)", &run<&Trainer::answer, std::uint32_t>);
    function("placeTile(cell)", &run<&Trainer::placeTile, int>);
    function("showChances(shown)", &run<&Trainer::showChances, bool>);
    function("resultsNote(visit)", +[](std::uint32_t visit) { return stats::endgameNote(trainer.results(), visit); });
}

} // namespace twenty48::web
