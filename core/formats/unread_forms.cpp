#include "formats/readers.hpp"
#include "formats/text.hpp"

// Forms that are known and not read, so that the refusal can name them.
namespace twenty48::formats {
namespace {

Error unread(std::string_view program, std::string_view form) {
    return {"read.otherForm", {{"program", program}, {"form", form}}};
}

// Records of 13 bytes: a board, a score that starts at 0 and never falls, and a move.
bool isBinaryVrs(std::string_view bytes) {
    constexpr std::size_t recordBytes = 13;
    constexpr std::uint32_t mostGained = 1 << 18;
    std::uint32_t last = 0;
    for (std::size_t at = 0; at + recordBytes <= bytes.size(); at += recordBytes) {
        std::uint32_t score = 0;
        for (std::size_t byte = 4; byte-- > 0;) {
            score = (score << 8) | static_cast<std::uint8_t>(bytes[at + 8 + byte]);
        }
        if (score < last || score > last + mostGained || score % 4 != 0) {
            return false;
        }
        last = score;
    }
    return bytes.size() % recordBytes == 0 && last > 0;
}

} // namespace

std::optional<Error> nameUnreadForm(const Source& source) {
    const std::string_view text = source.text;
    if (contains(text, "org.andstatus.game2048:GameRecord")) {
        return Error{"read.openFunGame"};
    }
    if (contains(text, "twenty48-backup")) {
        return Error{"read.backup"};
    }
    for (const std::string_view form : {"REPLAY_v4C_", "REPLAY_v9RPL_", "REPLAY_v9VERSE_", "replay_fib_"}) {
        if (contains(text, form)) {
            return unread("2048next", form);
        }
    }
    if (source.bytes.starts_with("HPR1") || source.bytes.starts_with("HPR2")) {
        return unread("EndgameTablebase", source.bytes.substr(0, 4));
    }
    return isBinaryVrs(source.bytes) ? std::optional(Error{"read.binaryVrs"}) : std::nullopt;
}

} // namespace twenty48::formats
