// The engine module's functions, for the page's worker. It holds no weights until it is given them, and it searches in
// slices, so that the worker can hear a newer request between them.

#include "coach/reason.hpp"
#include "engine/adviser.hpp"
#include "engine/kept_players.hpp"
#include "engine/playing_out.hpp"
#include "message_value.hpp"
#include "rules/notation.hpp"

#include <emscripten/bind.h>

#include <utility>

namespace twenty48::engine {
namespace {

Weights weights;
KeptPlayers players(weights);
// The players that were kept may hold a file that has been replaced.
bool areWeightsNew = false;
// The search in hand. The adviser is the player, where that is `expert`.
Player* player = nullptr;
const Adviser* adviser = nullptr;
Board searched;
// Where the search in hand is a whole game's.
std::optional<PlayingOut> playingOut;

// Their names, parted by spaces.
std::string weightFilesOf(int stage) {
    std::string names;
    for (const WeightFile& file : weightFiles) {
        names += static_cast<int>(file.stage) == stage ? (names.empty() ? "" : " ") + std::string(file.name) : "";
    }
    return names;
}

// Unpacks them at once, so that the work does not fall on a hint.
bool giveWeights(const std::string& name, std::string bytes) {
    areWeightsNew = true;
    return weights.give(name, std::move(bytes)) && weights.isSound(name);
}

// False for a bad request, or one that needs more weights. Either way the last search is over.
bool begin(const std::string& code, const std::string& playerName, const std::string& effortName) {
    player = nullptr;
    adviser = nullptr;
    playingOut.reset();
    if (std::exchange(areWeightsNew, false)) {
        players.clear();
    }
    const auto board = parseBoardCode(code);
    const auto effort = parseEffort(effortName);
    const bool isAdviser = playerName == ratedPlayer;
    if (!board || !effort || !weights.covers(isAdviser ? stageOf(*board) : Stage::Early)) {
        return false;
    }
    const auto kept = players.get(playerName, *effort);
    if (!kept) {
        return false;
    }
    player = *kept;
    adviser = isAdviser ? static_cast<const Adviser*>(player) : nullptr;
    searched = *board;
    player->begin(searched);
    return true;
}

void beginPlayout(const std::string& code, const std::string& effortName, Seed seed) {
    if (begin(code, std::string(ratedPlayer), effortName) && weights.covers(Stage::Last)) {
        playingOut.emplace(*player, searched, seed);
    }
}

bool think() {
    return playingOut ? playingOut->think() : player == nullptr || player->think();
}

std::string outcome() {
    return playingOut ? (playingOut->madeGoal() ? "made" : "lost") : "";
}

std::string hint() {
    return std::string(player != nullptr && player->advice().best ? nameOf(*player->advice().best) : "");
}

emscripten::val whyHint() {
    auto messages = emscripten::val::array();
    if (player != nullptr && player->advice().best) {
        for (const Reason& reason : reasonsToPlay(searched, *player->advice().best)) {
            messages.call<void>("push", emscripten::val(web::valueOf(messageOf(reason))));
        }
    }
    return messages;
}

} // namespace

EMSCRIPTEN_BINDINGS(engine) {
    web::bindMessage();
    using emscripten::function;
    function("weightFilesOf(stage)", &weightFilesOf);
    function("giveWeights(name, bytes)", &giveWeights);
    function("begin(board, player, effort)", &begin);
    function("beginPlayout(board, effort, seed)", &beginPlayout);
    function("think", &think);
    // These are empty where there is nothing to give. A rating is the text for decodeRating.
    function("hint", &hint);
    function("outcome", &outcome);
    function("whyHint", &whyHint);
    function("rating", +[] { return adviser != nullptr ? encodeRating(adviser->rating()) : std::string(); });
}

} // namespace twenty48::engine
