#include "train/book/study.hpp"

#include "engine/shipped/weights.hpp"
#include "rules/slide.hpp"
#include "support.hpp"

#include <map>

using namespace twenty48;

namespace {

const engine::Network& network() {
    return engine::shippedWeights().network(engine::Stage::Last);
}

// Every line of play by the plain rules, as far as a study goes.
double plainRisk(const Board& slid, std::map<Bitboard, double>& known) {
    const Bitboard packed = engine::pack(slid);
    if (slid.tileSum() >= engine::Book::before32768.lastSum + train::Study::overrun) {
        return network().riskOf(packed);
    }
    if (const auto found = known.find(packed); found != known.end()) {
        return found->second;
    }
    double risk = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        for (const Exponent tile : {1, 2}) {
            if (slid.cells[cell] != 0) {
                continue;
            }
            Board spawned = slid;
            spawned.cells[cell] = tile;
            double least = 1;
            for (const Direction direction : allDirections) {
                if (const Slide next = slide(spawned, direction); next.moved) {
                    least = std::min(least, plainRisk(next.board, known));
                }
            }
            risk += (tile == 1 ? 0.9 : 0.1) * least / emptyCount(packed);
        }
    }
    return known[packed] = risk;
}

} // namespace

TEST_CASE("a study that is wide enough gives the risks of a search of every line") {
    // A few moves from the last sum that is studied.
    const Board start = test::boardOf("edc8ba9766550211");
    train::Study study(engine::Book::before32768);
    study.refine([](Bitboard slid) { return network().riskOf(slid); }, {engine::pack(start)}, 100'000, 10);
    std::map<Bitboard, double> known;
    for (const Direction direction : {Direction::Right, Direction::Down, Direction::Left}) {
        const Board slid = slide(start, direction).board;
        const float* const risk = study.riskOf(engine::pack(slid));
        REQUIRE(risk != nullptr);
        CHECK(*risk == doctest::Approx(plainRisk(slid, known)).epsilon(1e-4));
    }
    CHECK(known.size() > 100);
}
