#include "engine/evidence.hpp"

#include "engine/expert/choice.hpp"
#include "engine/logistic.hpp"
#include "rules/corners.hpp"

namespace twenty48::engine {
namespace {

// The fitted model belongs to these exact signs and shortfalls.

// A fall in the searched value is priced stretch by stretch.
constexpr std::array stretches{-9.0F, -3.0F, -2.0F, -1.25F, -0.5F, 0.0F, 0.5F, 1.25F, 2.0F, 3.0F, 9.0F};

// Three opinions of a move, as logits, given that the next tile does not end the game.
struct Opinions {
    float risk = 0;
    float searched = 0;
    float atSight = 0;
    float bySmallNetwork = 0;
};

float logitWithin(double share) {
    constexpr double doubt = 2e-4;
    return static_cast<float>(logit(std::clamp(share, doubt, 1 - doubt)));
}

float outlookAfterSpawn(const coach::Network& network, Bitboard slid) {
    return meanOverSpawns(slid, [&](Bitboard spawned) {
        return bestOverMoves(spawned, [&](Bitboard next) { return network.outlook(next); });
    });
}

Opinions opinionsOf(const ExpertSearch& search, Direction direction) {
    const Board after = slide(search.board(), direction).board;
    const Bitboard slid = pack(after);
    const bool isEarly = search.judge().ground() == Ground::Early;
    const Weights& weights = search.weights();
    const auto risk = static_cast<float>(twenty48::riskOfEnding(after));
    const float survival = std::max(1 - risk, 0.1F);
    return {.risk = risk,
            .searched = logitWithin(search.judgedValue(direction) / survival / search.judge().ceiling()),
            .atSight = isEarly ? logitWithin(weights.small().outlook(slid))
                               : 2 * (weights.large().score(slid) - weights.large().lost()),
            .bySmallNetwork = logitWithin(outlookAfterSpawn(weights.small(), slid) / survival)};
}

Shortfalls shortfallsOf(const Opinions& move, const Opinions& best, double handicap) {
    Shortfalls shortfalls{std::max(best.atSight - move.atSight, 0.0F),
                          std::max(best.bySmallNetwork - move.bySmallNetwork, 0.0F), static_cast<float>(handicap)};
    static_assert(firstStretch + stretches.size() - 1 == shortfallCount);
    for (std::size_t index = 0; index + 1 < stretches.size(); ++index) {
        const auto within = [&](float value) { return std::clamp(value, stretches[index], stretches[index + 1]); };
        shortfalls[firstStretch + index] = std::max(within(best.searched) - within(move.searched), 0.0F);
    }
    return shortfalls;
}

// Each is scaled to within a few units of 0.
Signs signsOf(const ExpertSearch& search, const Evidence& evidence, const Opinions& best) {
    const auto scaled = [](auto number, float middle, float unit) {
        return (static_cast<float>(number) - middle) / unit;
    };
    const Board slid = slide(search.board(), *evidence.best).board;
    const std::uint32_t sum = slid.tileSum();
    const float lacking = scaled(tileValue(evidence.goal), static_cast<float>(sum), 1);
    const float ahead = std::max(lacking, 0.0F);
    const auto fromSixteen = std::ranges::count_if(slid.cells, [](Exponent tile) { return tile >= 4; });
    const Exponent inMiddle = std::max({slid.cells[5], slid.cells[6], slid.cells[9], slid.cells[10]});
    return {best.searched,
            std::clamp(best.searched, -0.5F, 0.5F) * 2,
            best.atSight / 2,
            best.bySmallNetwork,
            best.risk > 0 ? 1.0F : 0,
            scaled(search.advice().depth, 3, 3),
            search.effort() == Effort::Fast ? 0.0F : 1,
            scaled(evidence.baseline, 3, 2),
            scaled(evidence.goal, 13, 1.5F),
            2 * ahead / (ahead + 64),
            2 * ahead / (ahead + 400),
            2 * ahead / (ahead + 3000),
            lacking <= 0 ? 1.0F : 0,
            scaled(crowdingOf(sum), 5, 2),
            scaled(std::popcount(sum / 512), 2, 2),
            scaled(sum % 1024, 512, 400),
            scaled(sum % 256, 128, 128),
            scaled(slid.emptyCount(), 4, 3),
            scaled(fromSixteen - crowdingOf(sum), 1, 2),
            scaled(tidiness(pack(slid)), -0.3F, 0.1F),
            isLargestInCorner(slid) ? 0.0F : 1,
            inMiddle == slid.largest() ? 1.0F : 0};
}

} // namespace

Evidence evidenceOf(const ExpertSearch& search, const ChanceModel& model) {
    const Board& board = search.board();
    const Advice& advice = search.advice();
    Evidence evidence;
    evidence.goal = milestoneOf(board);
    evidence.best = choiceOf(search);
    if (!evidence.best) {
        return evidence;
    }
    evidence.network = static_cast<std::size_t>(search.judge().ground());
    evidence.baseline = model.baseline(evidence.goal, board.tileSum());
    // The risk of a calm early board lies far ahead, where nothing on it now can help.
    evidence.headroom = search.judge().ground() == Ground::Early ? 0.2F : 10;
    const Opinions best = opinionsOf(search, *evidence.best);
    evidence.signs = signsOf(search, evidence, best);
    for (const Direction direction : allDirections) {
        if (direction == evidence.best) {
            evidence.moves[indexOf(direction)] = {.risk = best.risk};
        } else if (const auto value = advice.values[indexOf(direction)]) {
            const Opinions move = opinionsOf(search, direction);
            evidence.moves[indexOf(direction)] = {move.risk,
                                                  shortfallsOf(move, best, search.judgedValue(direction) - *value)};
        }
    }
    return evidence;
}

Rating ratingOf(const Evidence& evidence, const ChanceModel& model) {
    Rating rating{.milestone = evidence.goal, .moves = {}};
    if (!evidence.best) {
        return rating;
    }
    const ChanceNetwork& network = model.networks[evidence.network];
    const auto outputs = network.outputs(network.hidden(evidence.signs));
    std::array<double, 4> chances{};
    for (std::size_t index = 0; index < chances.size(); ++index) {
        if (const auto& move = evidence.moves[index]) {
            const float lead = ChanceNetwork::logitOver(outputs, evidence.headroom, move->shortfalls);
            chances[index] = (1 - move->risk) * logistic(evidence.baseline + lead);
        }
    }
    // The search's values are not chances, and overprice what a gamble wins. So a safer move with a better chance
    // goes before its choice.
    std::size_t hint = indexOf(*evidence.best);
    const float gamble = evidence.moves[hint]->risk;
    const auto isSafer = [gamble](const std::optional<Evidence::Move>& move) { return move && move->risk < gamble; };
    // On a broken board the search is noisy, and the gambles that it picks do this much worse than the model says.
    if (evidence.network == static_cast<std::size_t>(Ground::Broken) && std::ranges::any_of(evidence.moves, isSafer)) {
        chances[hint] *= 0.96;
    }
    for (std::size_t index = 0; index < chances.size(); ++index) {
        if (isSafer(evidence.moves[index]) && chances[index] > chances[hint]) {
            hint = index;
        }
    }
    const auto within = [&](std::size_t index, double least, double most) {
        return evidence.moves[index]->risk == 1 ? 0 : roundedShare(std::max(least, std::min(chances[index], most)));
    };
    // The hint leads by a step at least, so that whoever takes the highest chance finds it.
    const double best = within(hint, 2 * chanceStep, 1 - (2 * chanceStep));
    for (std::size_t index = 0; index < chances.size(); ++index) {
        if (evidence.moves[index]) {
            rating.moves[index] = {index == hint ? best : within(index, chanceStep, best - chanceStep)};
        }
    }
    return rating;
}

} // namespace twenty48::engine
