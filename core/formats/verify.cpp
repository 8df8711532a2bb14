#include "formats/verify.hpp"

#include "formats/read.hpp"
#include "formats/readers.hpp"
#include "formats/text.hpp"
#include "record/codec.hpp"
#include "rules/notation.hpp"
#include "rules/slide.hpp"

namespace twenty48 {
namespace {

Result<Verified> verdictOn(const Result<CheckedRecord>& checked) {
    if (!checked) {
        return checked.error();
    }
    const Record& record = checked->record;
    return Verified{.outcome = checked->outcome,
                    .seed = record.seed,
                    .practice = record.practiceStart.has_value(),
                    .hinted = record.hinted,
                    .autoplayed = record.autoplayed};
}

Result<Verified> verifyReplay(std::string_view bytes) {
    const auto replay = readReplay(bytes);
    if (!replay) {
        return replay.error();
    }
    return Verified{.outcome = {.board = replay->lastBoard(),
                                .score = replay->score(),
                                .moves = static_cast<std::uint32_t>(replay->steps.size()),
                                .undos = replay->undos},
                    .seed = replay->seed,
                    .practice = replay->practice};
}

} // namespace

Result<Verified> verify(std::string_view bytes) {
    if (bytes.size() > largestVerifiedInput) {
        return Error{"read.tooLargeToVerify"};
    }
    // A leaderboard sends the record alone, which need not be searched for.
    if (const auto checked = checkRecord(trim(bytes))) {
        return verdictOn(checked);
    }
    const std::string text = decodeText(bytes);
    const auto record = findRecord(text);
    if (!record) {
        return record.error();
    }
    if (record->empty()) {
        return verifyReplay(bytes);
    }
    for (const auto& other :
         {formats::readVerseReplay({.bytes = bytes, .text = text}), formats::readNextReplay(text)}) {
        if (other && *other) {
            return Error{"read.severalGames"};
        }
    }
    return verdictOn(checkRecord(*record));
}

} // namespace twenty48
