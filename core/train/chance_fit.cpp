#include "train/chance_fit.hpp"

#include "engine/logistic.hpp"

#include <cmath>

namespace twenty48::train {
namespace {

using engine::ChanceNetwork;
using Numbers = decltype(ChanceNetwork::weights);

// Each round takes the unfinished playouts' ends from the round before, and so sees one playout further. Errors add up
// with each, so there are few.
constexpr int rounds = 5;
// These were chosen on trials that were held out: longer training, or less decay, learns noise.
constexpr int batchesInRound = 1500;
constexpr int batchSize = 128;
constexpr float fullRate = 0.004F;
// Shared among the lessons, so that a network with more of them is held back less.
constexpr float decay = 500;
// Most trials are all but certain, and would otherwise pull the rest towards them.
constexpr std::size_t weightOfOpen = 4;

constexpr std::size_t hiddenRow = engine::signCount + 1;
constexpr std::size_t outputRow = ChanceNetwork::hiddenCount + 1;

struct Lesson {
    const Trial* trial;
    float outcome;
};

// It starts by giving the baseline, with a price near 1 for each shortfall.
ChanceNetwork untrained(Rng& rng) {
    ChanceNetwork network;
    for (float& weight : std::span(network.weights).first(ChanceNetwork::firstOutputWeight)) {
        weight = static_cast<float>(rng.below(2001) - 1000) / 4000;
    }
    for (std::size_t price = 1; price <= engine::shortfallCount; ++price) {
        network.weights[ChanceNetwork::firstOutputWeight + (price * outputRow) + outputRow - 1] = 0.8F;
    }
    return network;
}

void addToRow(float* row, std::span<const float> inputs, float slope) {
    for (std::size_t input = 0; input < inputs.size(); ++input) {
        row[input] += slope * inputs[input];
    }
    row[inputs.size()] += slope;
}

// Of the cross-entropy.
void addGradient(Numbers& gradient, const ChanceNetwork& network, const Lesson& lesson) {
    const engine::Evidence& start = lesson.trial->start;
    const engine::Shortfalls& shortfalls = start.moves[indexOf(lesson.trial->move)]->shortfalls;
    const auto hidden = network.hidden(start.signs);
    const auto outputs = network.outputs(hidden);
    const auto error = static_cast<float>(
        engine::logistic(start.baseline + ChanceNetwork::logitOver(outputs, start.headroom, shortfalls)) -
        lesson.outcome);
    // A lead past the headroom has no effect, but must still be able to come down, or a crisis could stay there for
    // good.
    const float leadSlope = outputs[0] < start.headroom || error > 0 ? error : 0;
    ChanceNetwork::Hidden hiddenSlopes{};
    for (std::size_t output = 0; output < outputs.size(); ++output) {
        const float slope = output == 0 ? leadSlope : -2 * error * outputs[output] * shortfalls[output - 1];
        const std::size_t row = ChanceNetwork::firstOutputWeight + (output * outputRow);
        addToRow(&gradient[row], hidden, slope);
        for (std::size_t unit = 0; unit < hidden.size(); ++unit) {
            hiddenSlopes[unit] += slope * network.weights[row + unit];
        }
    }
    for (std::size_t unit = 0; unit < hidden.size(); ++unit) {
        addToRow(&gradient[unit * hiddenRow], start.signs, hidden[unit] > 0 ? hiddenSlopes[unit] : 0);
    }
}

// By the model's opinion and not by the outcome, so that weighing these more adds no bias.
bool isOpen(const Trial& trial, const engine::ChanceModel& model) {
    const double survival = 1 - trial.start.moves[indexOf(trial.move)]->risk;
    const double chance = ratingOf(trial.start, model).of(trial.move)->chance / survival;
    return chance > 0.1 && chance < 0.9;
}

bool isOutputBias(std::size_t index) {
    return index >= ChanceNetwork::firstOutputWeight && (index + 1 - ChanceNetwork::firstOutputWeight) % outputRow == 0;
}

// Adam with weight decay, slowing to a stop.
void learn(ChanceNetwork& network, const std::vector<Lesson>& lessons, Rng& rng) {
    Numbers momentum{};
    Numbers squares{};
    squares.fill(1);
    const float ownDecay = decay / (static_cast<float>(lessons.size()) + 1000);
    for (int batch = 0; batch < batchesInRound && !lessons.empty(); ++batch) {
        Numbers gradient{};
        for (int lesson = 0; lesson < batchSize; ++lesson) {
            addGradient(gradient, network, lessons[rng.below(static_cast<int>(lessons.size()))]);
        }
        const float rate = fullRate * static_cast<float>(batchesInRound - batch) / batchesInRound;
        for (std::size_t index = 0; index < gradient.size(); ++index) {
            momentum[index] += 0.1F * (gradient[index] - momentum[index]);
            squares[index] += 0.005F * ((gradient[index] * gradient[index]) - squares[index]);
            const float pull = isOutputBias(index) ? 0 : ownDecay * network.weights[index];
            network.weights[index] -= rate * ((momentum[index] / std::sqrt(squares[index] + 1e-3F)) + pull);
        }
    }
}

} // namespace

void fitChances(engine::ChanceModel& model, const std::vector<Trial>& trials, Seed seed) {
    Rng rng(seed);
    std::ranges::generate(model.networks, [&] { return untrained(rng); });
    for (int round = 0; round < rounds; ++round) {
        std::vector<std::vector<Lesson>> lessons(model.networks.size());
        for (const Trial& trial : trials) {
            const bool isMade = trial.madeGoal || trial.end.goal > trial.start.goal;
            const double outcome = isMade ? 1 : ratingOf(trial.end, model).chance();
            std::vector<Lesson>& own = lessons[trial.start.network];
            own.insert(own.end(), round > 0 && isOpen(trial, model) ? weightOfOpen : 1,
                       {&trial, static_cast<float>(outcome)});
        }
        for (std::size_t network = 0; network < lessons.size(); ++network) {
            learn(model.networks[network], lessons[network], rng);
        }
    }
}

} // namespace twenty48::train
