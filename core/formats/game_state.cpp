#include "formats/cells.hpp"
#include "formats/readers.hpp"
#include "formats/text.hpp"
#include "rules/notation.hpp"

// The JSON that the original game keeps in localStorage.
namespace twenty48::formats {
namespace {

// JSON's brackets and words. Quotes, escapes, colons and commas are skipped, so a copy that a console or a
// spreadsheet has quoted again reads the same.
class Tokens {
public:
    explicit Tokens(std::string_view text) : rest_(text) {}

    // Empty at the end.
    std::string_view take() {
        skipFiller();
        const bool isBracket = !rest_.empty() && contains(brackets, rest_.front());
        const std::string_view token = rest_.substr(0, isBracket ? 1 : rest_.find_first_of(endsOfWord));
        rest_.remove_prefix(token.size());
        return token;
    }

    std::string_view peek() const { return Tokens(rest_).take(); }

    // The token after the first `key`, among those before the current object closes.
    std::string_view valueOf(std::string_view key) const {
        Tokens ahead = *this;
        for (int depth = 1; depth > 0 && !ahead.peek().empty();) {
            const std::string_view token = ahead.take();
            if (token == key) {
                return ahead.take();
            }
            depth += depthChange(token);
        }
        return "";
    }

    // Skips past the end of the current object. False when the text ends first.
    bool leaveObject() {
        int depth = 1;
        while (depth > 0 && !peek().empty()) {
            depth += depthChange(take());
        }
        return depth == 0;
    }

private:
    static constexpr std::string_view endsOfWord = "[]{} \t\n\"'\\:,";
    static constexpr std::string_view brackets = endsOfWord.substr(0, 4);
    static constexpr std::string_view filler = endsOfWord.substr(4);

    static int depthChange(std::string_view token) { return token == "{" ? 1 : token == "}" ? -1 : 0; }
    void skipFiller() { rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(filler))); }

    std::string_view rest_;
};

const char* const cutShort = "the saved game is cut short";

Error faultIn(const std::string& place, const std::string& cause, const Tokens& tokens) {
    return {tokens.peek().empty() ? std::string(cutShort) + " in " + place : place + " of the saved game " + cause};
}

Result<Exponent> readCell(Tokens& tokens, int column, int row) {
    const std::string place = "cells[" + std::to_string(column) + "][" + std::to_string(row) + "]";
    const std::string_view first = tokens.take();
    if (first == "null") {
        return Exponent{0};
    }
    if (first != "{") {
        return faultIn(place, first == "]" ? "is missing" : "is neither null nor a tile", tokens);
    }
    const std::string_view x = tokens.valueOf("x");
    const std::string_view y = tokens.valueOf("y");
    const std::string_view value = tokens.valueOf("value");
    tokens.leaveObject();
    if ((!x.empty() && numberIn(x) != static_cast<std::uint32_t>(column)) ||
        (!y.empty() && numberIn(y) != static_cast<std::uint32_t>(row))) {
        return faultIn(place, "gives its position as x " + quote(x) + ", y " + quote(y), tokens);
    }
    const auto number = numberIn(value);
    const auto exponent = number ? exponentOf(*number) : std::nullopt;
    if (!exponent || *exponent == 0) {
        return faultIn(place, value.empty() ? "has no value" : "holds " + quote(value) + ", which is not a tile",
                       tokens);
    }
    return *exponent;
}

Result<Board> readColumns(Tokens& tokens) {
    Board board;
    for (int column = 0; column < boardSide; ++column) {
        const std::string place = "cells[" + std::to_string(column) + "]";
        if (tokens.take() != "[") {
            return faultIn(place, "is not a list of four cells", tokens);
        }
        for (int row = 0; row < boardSide; ++row) {
            const auto exponent = readCell(tokens, column, row);
            if (!exponent) {
                return exponent.error();
            }
            board.cells[(row * boardSide) + column] = *exponent;
        }
        if (tokens.take() != "]") {
            return faultIn(place, "has more than four cells", tokens);
        }
    }
    if (tokens.take() != "]") {
        return faultIn("cells", "has more than four columns", tokens);
    }
    return checkTileSum(board);
}

} // namespace

Reading<Board> readGameState(std::string_view text) {
    Tokens tokens(text.substr(std::min(text.size(), text.find('{'))));
    if (tokens.take() != "{" || tokens.valueOf("grid") != "{") {
        return std::nullopt;
    }
    const Tokens whole = tokens;
    if (const auto size = numberIn(tokens.valueOf("size")); size > 0U && size != std::uint32_t{boardSide}) {
        return Error{"read.savedSize", {{"side", *size}}};
    }
    if (tokens.valueOf("cells") != "[") {
        return Error{"the saved game has no list of cells in its grid"};
    }
    while (tokens.take() != "cells") {
    }
    tokens.take();
    auto board = readColumns(tokens);
    return board && !Tokens(whole).leaveObject() ? Error{std::string(cutShort) + " after its cells"} : board;
}

} // namespace twenty48::formats
