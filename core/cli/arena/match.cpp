#include "cli/arena/match.hpp"

#include "formats/text.hpp"
#include "play/game.hpp"
#include "report/words.hpp"
#include "rules/notation.hpp"

namespace twenty48::arena {
namespace {

class OwnPlayer final : public Contestant {
public:
    explicit OwnPlayer(std::unique_ptr<engine::Player> player) : player_(std::move(player)) {}

    Result<Direction> choose(const Board& board) override { return *player_->advise(board).best; }

private:
    std::unique_ptr<engine::Player> player_;
};

} // namespace

std::unique_ptr<Contestant> enter(std::unique_ptr<engine::Player> player) {
    return std::make_unique<OwnPlayer>(std::move(player));
}

Result<Direction> parseAnswer(std::string_view line) {
    const std::string text = decodeText(line);
    std::string word(trim(text));
    for (char& letter : word) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    if (const auto direction = parseDirection(word)) {
        return *direction;
    }
    return Error{"command.botAnswer", {{"answer", quote(trim(text))}}};
}

std::string printable(std::string_view text) {
    std::string shown(text);
    std::ranges::replace_if(shown, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return shown;
}

Result<GameResult> playGame(Contestant& contestant, const Match& match, Seed seed, const Clock& clock) {
    Game game(seed, match.starts.empty() ? std::nullopt : std::optional(match.starts[seed % match.starts.size()]));
    GameResult result;
    contestant.newGame();
    while (!game.isOver() && (match.until == 0 || game.board().largest() < match.until)) {
        const std::uint64_t started = clock();
        const auto direction = contestant.choose(game.board());
        const std::uint64_t nanos = clock() - started;
        if (contestant.failedToStart()) {
            return direction.error();
        }
        if (!direction || !game.move(*direction)) {
            const Error cause =
                direction ? Error{"command.illegalMove", {{"move", nameOf(*direction)}}} : direction.error();
            result.forfeit =
                printable(word({"command.forfeitAt",
                                {{"move", game.moves() + 1}, {"board", boardCode(game.board())}, {"cause", cause}}}));
            break;
        }
        result.times.add(nanos);
    }
    result.seed = seed;
    result.score = game.score();
    result.board = game.board();
    return result;
}

} // namespace twenty48::arena
