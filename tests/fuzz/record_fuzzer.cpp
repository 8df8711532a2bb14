#include "formats/verify.hpp"
#include "play/game.hpp"
#include "record/codec.hpp"
#include "record/outcome.hpp"
#include "record/parse.hpp"
#include "report/results.hpp"

#include <cstdlib>

using namespace twenty48;

namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

void compareWithGame(const Record& record) {
    Game game(record.seed, record.practiceStart);
    const bool legal = std::ranges::all_of(record.actions, [&](Action action) {
        return action == Action::Undo ? game.undo() : game.move(static_cast<Direction>(action)).has_value();
    });
    const auto outcome = outcomeOf(record);
    require(static_cast<bool>(outcome) == legal);
    require(!legal || (outcome->board == game.board() && outcome->score == game.score()));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    require(!verdictJson(verify(text)).empty());
    // The parser reads on past a wrong checksum, so the fuzzer need not guess one to reach the replay.
    if (const auto parsed = parseRecord(text)) {
        require((encodeRecord(parsed->record) == text) == parsed->checksumMatches);
        compareWithGame(parsed->record);
    }
    return 0;
}
