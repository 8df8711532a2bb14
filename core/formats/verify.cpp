#include "formats/verify.hpp"

#include "formats/read.hpp"
#include "formats/text.hpp"
#include "record/codec.hpp"
#include "rules/notation.hpp"
#include "rules/slide.hpp"

namespace twenty48 {
namespace {

Result<Verified> verifyRecord(std::string_view text) {
    const auto checked = checkRecord(text);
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
    const auto record = findRecord(decodeText(bytes));
    if (!record) {
        return record.error();
    }
    return record->empty() ? verifyReplay(bytes) : verifyRecord(*record);
}

} // namespace twenty48
