#include "formats/readers.hpp"
#include "formats/text.hpp"
#include "formats/wrapping.hpp"
#include "record/format.hpp"
#include "rules/notation.hpp"

// The replays of 2048next and EndgameTablebase: a prefix, then base64 of a header, records and a CRC-32.
namespace twenty48::formats {
namespace {

constexpr std::string_view prefix = "REPLAY_v1RPL_B64_";
constexpr std::string_view signature = "RPL1";
constexpr std::string_view base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t checksumBytes = 4;
constexpr std::uint8_t hasStartTime = 1;

enum Tag : std::uint8_t { Undo = 0x80, Undos, WholeBoard, Extension, End, DiagonalMove };
enum ExtensionType : std::uint8_t { Mode = 1, Rules, LargeTile = 8 };

std::string bytesOf(std::string_view digits) {
    std::string bytes;
    std::uint32_t bits = 0;
    int count = 0;
    for (const char digit : digits) {
        if (const std::size_t value = base64.find(digit); value != std::string_view::npos) {
            bits = ((bits & 0xff) << 6) | static_cast<std::uint32_t>(value);
            count += 6;
            if (count >= 8) {
                count -= 8;
                bytes += static_cast<char>(bits >> count);
            }
        }
    }
    return bytes;
}

bool hasTrueChecksum(std::string_view bytes) {
    if (bytes.size() < checksumBytes) {
        return false;
    }
    std::string stated;
    for (std::size_t index = 1; index <= checksumBytes; ++index) {
        const auto byte = static_cast<std::uint8_t>(bytes[bytes.size() - index]);
        stated += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
    }
    return record_format::checksumOf(bytes.substr(0, bytes.size() - checksumBytes)) == stated;
}

// The checksum says where wrapped base64 ends and a remark on the lines after it starts.
std::optional<std::string> checkedBytes(std::string_view text) {
    constexpr int mostRemarkLines = 8;
    text = text.substr(0, text.find_first_not_of(std::string(base64) + '\n'));
    for (int dropped = 0; dropped <= mostRemarkLines; ++dropped) {
        if (const std::string bytes = bytesOf(text); hasTrueChecksum(bytes)) {
            return bytes.substr(0, bytes.size() - checksumBytes);
        }
        if (!contains(text, '\n')) {
            break;
        }
        text = text.substr(0, text.rfind('\n'));
    }
    return std::nullopt;
}

// Reading past the end gives zeros, and is noted.
class Bytes {
public:
    explicit Bytes(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::uint64_t count) {
        isCutShort_ |= count > rest_.size();
        const std::string_view taken = rest_.substr(0, std::min<std::uint64_t>(count, rest_.size()));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::uint8_t byte() {
        const std::string_view taken = take(1);
        return taken.empty() ? 0 : static_cast<std::uint8_t>(taken.front());
    }

    // Seven bits a byte, the low ones first, while the top bit is set.
    std::uint64_t varint() {
        std::uint64_t number = 0;
        for (std::uint32_t shift = 0, part = 0x80; part >= 0x80; shift += 7) {
            part = byte();
            number |= std::uint64_t{part & 0x7fU} << std::min(shift, 57U);
        }
        return number;
    }

    bool isEmpty() const { return rest_.empty(); }
    bool isCutShort() const { return isCutShort_; }

private:
    std::string_view rest_;
    bool isCutShort_ = false;
};

Spawn spawnOf(std::uint32_t bits) {
    return {.cell = static_cast<std::uint8_t>(bits & 15), .exponent = static_cast<Exponent>((bits & 16) != 0 ? 2 : 1)};
}

// The first board, or else a checkpoint, which must be where the moves have led.
std::optional<Error> readWholeBoard(Bytes& bytes, Replay& replay) {
    Board board;
    std::uint32_t bits = 0;
    int count = 0;
    for (Exponent& cell : board.cells) {
        if (count < 5) {
            bits |= std::uint32_t{bytes.byte()} << count;
            count += 8;
        }
        cell = static_cast<Exponent>(bits & 31);
        bits >>= 5;
        count -= 5;
    }
    if (replay.start != Board{}) {
        return board == replay.lastBoard() ? std::nullopt : std::optional(Error{"read.checkpoint"});
    }
    if (board.largest() > largestExponent) {
        return Error{"notation.sum"};
    }
    replay.start = board;
    const auto checked = checkTileSum(board);
    return checked ? std::nullopt : std::optional(checked.error());
}

std::optional<Error> undo(std::uint64_t count, Replay& replay) {
    if (count > replay.steps.size()) {
        return Error{"read.undoForbidden"};
    }
    replay.steps.resize(replay.steps.size() - count);
    replay.undos += count;
    replay.assisted |= count > 0;
    return std::nullopt;
}

// These only limit the time, the moves, the largest tile or undo, or choose the first board.
bool isOrdinaryMode(std::string_view mode) {
    constexpr std::array<std::string_view, 6> kinds{"standard", "classic", "capped", "limit", "timed", "practice"};
    return mode.empty() || std::ranges::any_of(kinds, [mode](std::string_view kind) { return mode.starts_with(kind); });
}

std::optional<Error> readExtension(Bytes& bytes) {
    const std::uint64_t type = bytes.varint();
    const std::string_view content = bytes.take(bytes.varint());
    if (type == Mode && !isOrdinaryMode(content)) {
        return Error{"read.otherMode", {{"text", quote(content.substr(0, content.find("_4x4")))}}};
    }
    if (type == Rules && content != "pow2") {
        return Error{"read.otherRules", {{"text", quote(content)}}};
    }
    return type == LargeTile ? std::optional(Error{"read.spawnValue"}) : std::nullopt;
}

std::optional<Error> readRecord(Bytes& bytes, Replay& replay) {
    const std::uint8_t tag = bytes.byte();
    if (tag <= Undos) {
        const std::uint64_t undos = tag == Undos ? bytes.varint() : 1;
        // The time that it took.
        bytes.varint();
        if (bytes.isCutShort()) {
            return std::nullopt;
        }
        return tag < Undo ? replay.play(allDirections[tag & 3], spawnOf(tag >> 2)) : undo(undos, replay);
    }
    switch (tag) {
    case WholeBoard:
        return readWholeBoard(bytes, replay);
    case Extension:
        return readExtension(bytes);
    case End:
        return bytes.isEmpty() ? std::nullopt : std::optional(Error{"read.afterEnd"});
    default:
        return Error{tag == DiagonalMove ? "read.diagonalMove" : "read.unknownRecord"};
    }
}

Result<Replay> readHeader(Bytes& bytes) {
    if (bytes.take(signature.size()) != signature) {
        return Error{"read.nextSignature", {{"signature", signature}}};
    }
    if (const std::uint8_t size = bytes.byte(); size != 0x44) {
        return wrongSize(std::to_string(size >> 4) + "x" + std::to_string(size & 15));
    }
    const std::uint8_t flags = bytes.byte();
    const std::uint8_t tiles = bytes.byte();
    if ((flags & hasStartTime) != 0) {
        bytes.varint();
    }
    Replay replay;
    for (int tile = 1; tile <= tiles; ++tile) {
        const Spawn spawn = spawnOf(bytes.byte());
        if (bytes.isCutShort()) {
            return Error{"read.noStartingTiles"};
        }
        if (std::exchange(replay.start.cells[spawn.cell], spawn.exponent) != 0) {
            return Error{"read.atStartingTile", {{"tile", tile}, {"cause", Message{"read.sameCell"}}}};
        }
    }
    return replay;
}

Result<Replay> readBytes(Bytes bytes) {
    auto replay = readHeader(bytes);
    while (replay && !bytes.isEmpty()) {
        const auto error = readRecord(bytes, *replay);
        if (error || bytes.isCutShort()) {
            const Message cause = bytes.isCutShort() ? Message{"read.cutShortHere"} : *error;
            return Error{"read.atReplayMove", {{"move", replay->steps.size() + 1}, {"cause", cause}}};
        }
    }
    return replay ? withStartJudged(std::move(*replay)) : replay;
}

} // namespace

Reading<Replay> readNextReplay(std::string_view text) {
    const std::size_t start = text.find(prefix);
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    if (const std::size_t second = text.find(prefix, start + 1); second != std::string_view::npos) {
        return atLine(lineAt(text, second), {"read.secondReplay"});
    }
    const auto bytes = checkedBytes(replaced(unwrapped(text, start), " \n", "\n").substr(prefix.size()));
    return bytes ? readBytes(Bytes(*bytes)) : Error{"read.nextChecksum"};
}

} // namespace twenty48::formats
