#include "train/calibration.hpp"

#include "coach/facts.hpp"
#include "coach/grade.hpp"
#include "train/positions.hpp"

#include <cmath>

namespace twenty48::train {

void Calibration::checkTenths(const Board& board) {
    const Rating rating = adviser_.rate(board);
    const Direction direction = rng_.below(2) == 0 ? *rating.best() : randomMove(board, rng_);
    if (const double chance = rating.of(direction)->chance; tenthOf(chance).positions < setup_.quota) {
        record(board, direction, chance);
    }
}

void Calibration::checkMoves(const Board& board) {
    const Rating rating = adviser_.rate(board);
    std::array<std::optional<double>, 4> observed;
    for (const Direction direction : allDirections) {
        if (const auto& move = rating.of(direction)) {
            observed[indexOf(direction)] = record(board, direction, move->chance);
            findings_.errorSum += std::abs(move->chance - *observed[indexOf(direction)]);
            ++findings_.moves;
        }
    }
    for (const Direction direction : allDirections) {
        if (const auto& share = observed[indexOf(direction)]) {
            const double cost = *std::ranges::max(observed) - *share;
            if (cost >= 0.2 || cost <= 0.03) {
                (cost >= 0.2 ? findings_.costly : findings_.cheap).add(gradeOf(rating, direction) >= Grade::Mistake);
            }
        }
    }
}

void Calibration::checkHint(const Board& board) {
    const Direction hint = *adviser_.rate(board).best();
    const auto riskOf = [&](Direction direction) {
        const Slide slid = slide(board, direction);
        return slid.moved ? factsOf(board, slid).endsGame : 100;
    };
    const auto isSafer = [&](Direction direction) { return riskOf(direction) < riskOf(hint); };
    const bool isRisky = std::ranges::any_of(allDirections, isSafer);
    findings_.risky.add(isRisky);
    const auto leads = [&](Direction direction, std::uint32_t games) {
        const double own = playOn(board, hint, games);
        const double other = playOn(board, direction, games);
        return other - own > 2 * std::sqrt(((own * (1 - own)) + (other * (1 - other))) / games);
    };
    // By two standard errors, and again on more playouts, since one tie in forty would pass once. A certain end needs
    // no playout to condemn it.
    const auto isBetter = [&](Direction direction) {
        return riskOf(hint) == 100 || (leads(direction, setup_.games) && leads(direction, 5 * setup_.games));
    };
    if (std::ranges::any_of(allDirections, [&](Direction each) { return isSafer(each) && isBetter(each); })) {
        findings_.fatal.push_back(board);
    }
}

Tenth& Calibration::tenthOf(double chance) {
    return findings_.tenths[std::min(findings_.tenths.size() - 1, static_cast<std::size_t>(chance * 10))];
}

double Calibration::playOn(const Board& board, Direction direction, std::uint32_t games) {
    constexpr std::uint32_t noHorizon = 1'000'000;
    const Exponent goal = milestoneOf(board);
    const std::uint32_t lastSum = board.tileSum() + (setup_.horizon > 0 ? setup_.horizon * 11 / 5 : noHorizon);
    double successes = 0;
    for (std::uint32_t game = 0; game < games; ++game) {
        const Board end = playedOn(adviser_, afterMove(board, direction, rng_), goal, rng_, lastSum);
        successes += milestoneOf(end) > goal ? 1 : adviser_.rate(end).chance();
    }
    return successes / games;
}

double Calibration::record(const Board& board, Direction direction, double chance) {
    const double share = playOn(board, direction, setup_.games);
    Tenth& tenth = tenthOf(chance);
    ++tenth.positions;
    tenth.games += setup_.games;
    tenth.chanceSum += chance;
    tenth.successes += share * setup_.games;
    return share;
}

} // namespace twenty48::train
