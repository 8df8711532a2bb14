#include "formats/wrapping.hpp"

#include "formats/text.hpp"

namespace twenty48::formats {
namespace {

bool isOpen(std::string_view before, std::string_view fence) {
    bool open = false;
    for (std::size_t at = before.find(fence); at != std::string_view::npos;
         at = before.find(fence, at + fence.size())) {
        open = !open;
    }
    return open;
}

// The last of its kind, or a fence that starts a line, since an older replay may hold any of these characters.
std::size_t endOfWrapped(std::string_view before, std::string_view rest) {
    for (const std::string fence : {"```", "~~~"}) {
        if (isOpen(before, fence)) {
            return std::min(rest.find('\n' + fence), rest.rfind(fence));
        }
    }
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> quotes{{{"\"", "\""},
                                                                                   {"'", "'"},
                                                                                   {"`", "`"},
                                                                                   {"“", "”"},
                                                                                   {"‘", "’"},
                                                                                   {"**", "**"},
                                                                                   {"||", "||"},
                                                                                   {"[code]", "[/code]"}}};
    for (const auto& [opening, closing] : quotes) {
        if (before.ends_with(opening)) {
            return rest.rfind(closing);
        }
    }
    return std::string_view::npos;
}

char32_t takeByte(std::string_view& bytes) {
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    return byte;
}

} // namespace

std::string unwrapped(std::string_view text, std::size_t start) {
    const std::string_view before = text.substr(0, start);
    const std::string_view head = before.substr(before.rfind('\n') + 1);
    const std::string marks(head.substr(0, head.starts_with('>') ? head.find_first_not_of("> ") : 0));
    std::string rest = replaced(text.substr(start), '\n' + marks, "\n");
    rest.resize(std::min(rest.size(), endOfWrapped(before, rest)));
    return rest;
}

Reading<Replay> readPastedOrSaved(const Source& source, Reading<Replay> (*read)(std::string_view, TakeCharacter)) {
    auto pasted = read(source.text, takeCharacter);
    if ((pasted && *pasted) || source.text == source.bytes) {
        return pasted;
    }
    auto saved = read(withNewlines(std::string(source.bytes)), takeByte);
    // The fault to report is in the spelling that lost nothing.
    const bool isLossless = !contains(source.text, lostInUtf8) || contains(source.bytes, lostInUtf8);
    return saved && (*saved || !isLossless) ? saved : pasted;
}

} // namespace twenty48::formats
