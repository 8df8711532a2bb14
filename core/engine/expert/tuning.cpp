#include "engine/expert/tuning.hpp"

#include <cstdlib>

namespace twenty48::engine {
namespace {

struct Constant {
    std::string_view name;
    double Tuning::* member;
    double least;
    double most;
};

constexpr std::array constants{
    Constant{"stake", &Tuning::stake, 0, 1},
    Constant{"boards", &Tuning::boards, 0, 4e6},
    Constant{"calm", &Tuning::calm, 0, 1},
    Constant{"passes", &Tuning::passes, 0, 20},
    Constant{"pass-ratio", &Tuning::passRatio, 1, 100},
    Constant{"spread", &Tuning::spread, 0, 1000},
    Constant{"reply-spread", &Tuning::replySpread, 0, 1000},
    Constant{"least-share", &Tuning::leastShare, 0, 1},
    Constant{"fade", &Tuning::fade, 0, 1},
    Constant{"last-moves", &Tuning::lastMoves, 0, 1024},
    Constant{"last-deepening", &Tuning::lastDeepening, 1, 1e6},
    Constant{"last-widening", &Tuning::lastWidening, 1, 1e6},
    Constant{"waiting", &Tuning::waiting, 0, 1},
    Constant{"wait-at-sight", &Tuning::waitAtSight, 0, 1000},
    Constant{"depth-margin", &Tuning::depthMargin, 0, 1e9},
    Constant{"tolerance", &Tuning::tolerance, 0, 1e9},
    Constant{"book", &Tuning::book, 0, 1},
    Constant{"doubt", &Tuning::doubt, 0, 1},
    Constant{"proofs", &Tuning::proofs, 0, 1},
};

} // namespace

Tuning tuningOf(Effort effort) {
    constexpr std::array<Tuning, 3> byEffort{
        {{.stake = 1e-4, .boards = 8000}, {}, {.stake = 1.5e-6, .boards = 250'000}}};
    return byEffort[static_cast<std::size_t>(effort)];
}

Tuning forLastMoves(Tuning usual) {
    usual.stake /= usual.lastDeepening;
    usual.replySpread *= usual.lastWidening;
    usual.leastShare = 1;
    return usual;
}

Result<Tuning> withSetting(Tuning tuning, std::string_view setting) {
    const std::string_view name = setting.substr(0, setting.find('='));
    const auto constant = std::ranges::find(constants, name, &Constant::name);
    if (constant == constants.end()) {
        std::string names;
        for (const Constant& each : constants) {
            names += (names.empty() ? "" : ", ") + std::string(each.name);
        }
        return Error{"command.noSuchConstant", {{"name", name}, {"names", names}}};
    }
    const std::string text(setting.substr(std::min(setting.size(), name.size() + 1)));
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    const bool fits = value >= constant->least && value <= constant->most;
    if (text.empty() || *end != '\0' || !fits) {
        return Error{
            "command.badConstant",
            {{"name", name}, {"least", static_cast<int>(constant->least)}, {"most", static_cast<int>(constant->most)}}};
    }
    tuning.*constant->member = value;
    return tuning;
}

} // namespace twenty48::engine
