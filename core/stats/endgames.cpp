#include "stats/endgames.hpp"

#include "stats/json.hpp"

#include <algorithm>
#include <array>

namespace twenty48::stats {
namespace {

constexpr std::array fields{&EndgameCounts::tries, &EndgameCounts::made, &EndgameCounts::moves,
                            &EndgameCounts::bestMoves};

// By endgame, and then by visit.
using Visits = std::map<std::string, std::map<std::string, EndgameCounts>>;

bool isCounts(const Json& json) {
    return json.IsArray() && json.Size() >= fields.size() &&
           std::all_of(json.Begin(), json.End(), [](const Json& count) { return count.IsUint(); });
}

Visits visitsIn(std::span<const std::string> copies) {
    Visits all;
    for (const std::string& text : copies) {
        const rapidjson::Document copy = parseObject(text);
        for (const auto& [endgame, visits] : copy.GetObject()) {
            if (!visits.IsObject()) {
                continue;
            }
            for (const auto& [visit, counts] : visits.GetObject()) {
                for (rapidjson::SizeType index = 0; isCounts(counts) && index < fields.size(); ++index) {
                    std::uint32_t& count = all[endgame.GetString()][visit.GetString()].*fields[index];
                    count = std::max(count, counts[index].GetUint());
                }
            }
        }
    }
    return all;
}

std::string textOf(const Visits& all) {
    return all.empty() ? "" : written([&](Writer& writer) {
        writer.StartObject();
        for (const auto& [endgame, visits] : all) {
            writer.Key(endgame.c_str());
            writer.StartObject();
            for (const auto& [visit, counts] : visits) {
                writer.Key(visit.c_str());
                writer.StartArray();
                for (const auto field : fields) {
                    writer.Uint(counts.*field);
                }
                writer.EndArray();
            }
            writer.EndObject();
        }
        writer.EndObject();
    });
}

} // namespace

std::string endgameNote(const EndgameResults& results, std::uint32_t visit) {
    Visits all;
    for (const auto& [endgame, counts] : results) {
        all[endgame][std::to_string(visit)] = counts;
    }
    return textOf(all);
}

std::string mergeEndgames(std::span<const std::string> copies) {
    return textOf(visitsIn(copies));
}

EndgameResults sumEndgames(std::span<const std::string> copies) {
    EndgameResults sums;
    for (const auto& [endgame, visits] : visitsIn(copies)) {
        for (const auto& [visit, counts] : visits) {
            for (const auto field : fields) {
                sums[endgame].*field += counts.*field;
            }
        }
    }
    return sums;
}

} // namespace twenty48::stats
