#include "cli/arena/report.hpp"

#include <cstdlib>

using namespace twenty48;
using namespace twenty48::arena;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    static_cast<void>(parseAnswer(text));

    Results results;
    if (!readResults(text, results) || results.games.empty()) {
        return 0;
    }
    std::string rewritten;
    for (const auto& [seed, game] : results.games) {
        rewritten += resultLine(results.setup, game);
    }
    Results again;
    if (!readResults(rewritten, again) || again.games != results.games || reportJson(again) != reportJson(results) ||
        reportText(again) != reportText(results)) {
        std::abort();
    }
    return 0;
}
