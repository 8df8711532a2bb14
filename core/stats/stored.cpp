#include "stats/stored.hpp"

#include "stats/daily.hpp"

#include <bit>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

namespace twenty48::stats {
namespace {

using Json = nlohmann::json;
using TileCounts = decltype(Tally::gamesByTopTile);

// Anything but an object holds nothing. Depth is limited because copying and writing a value recurse.
Json parseObject(const std::string& text) {
    constexpr int deepest = 16;
    Json parsed = Json::parse(text, [](int depth, Json::parse_event_t, Json&) { return depth < deepest; }, false);
    return parsed.is_object() ? parsed : Json::object();
}

// Each `read` is false for a value of the wrong kind.
template <typename Entry> bool read(const Json& json, Entry& entry);

bool read(const Json& json, std::int64_t& number) {
    // Leaves room for sums.
    constexpr std::uint64_t limit = std::uint64_t{1} << 52;
    const bool isValid = json.is_number_unsigned() && json.get<std::uint64_t>() < limit;
    number = isValid ? json.get<std::int64_t>() : 0;
    return isValid;
}

bool read(const Json& json, bool& flag) {
    flag = json == true;
    return json.is_boolean();
}

bool read(const Json& json, Exponent& tile) {
    std::int64_t value = 0;
    const bool isValid = read(json, value) && std::has_single_bit(static_cast<std::uint64_t>(value));
    tile = static_cast<Exponent>(std::countr_zero(static_cast<std::uint64_t>(value)));
    return isValid;
}

template <typename Value> bool read(const Json& json, std::optional<Value>& value) {
    return read(json, value.emplace());
}

bool read(const Json& json, TileCounts& counts) {
    bool isValid = json.is_array();
    for (std::size_t tile = 0; isValid && tile < std::min(json.size(), counts.size()); ++tile) {
        isValid = read(json[tile], counts[tile]);
    }
    return isValid;
}

bool read(const Json& json, Days& days) {
    return json.is_array() && std::all_of(json.begin(), json.end(), [&](const Json& each) {
               Days::Run run;
               return read(each, run) && (days.add(run), true);
           });
}

template <typename Entry> bool read(const Json& json, Entry& entry) {
    bool isValid = true;
    Entry::fields(entry, [&](const char* name, auto& field) {
        constexpr bool isOptional = requires { field.has_value(); };
        const auto found = json.find(name);
        isValid = isValid && (found == json.end() ? isOptional : read(*found, field));
    });
    return isValid;
}

template <typename Value> Json written(const Value& value) {
    if constexpr (std::same_as<Value, Exponent>) {
        return tileValue(value);
    } else if constexpr (std::same_as<Value, Days>) {
        Json runs = Json::array();
        std::ranges::transform(value.runs(), std::back_inserter(runs), written<Days::Run>);
        return runs;
    } else if constexpr (std::integral<Value> || std::same_as<Value, TileCounts>) {
        return value;
    } else {
        Json object;
        Value::fields(value, [&](const char* name, const auto& field) {
            if constexpr (requires { field.has_value(); }) {
                if (field) {
                    object[name] = *field;
                }
            } else {
                object[name] = written(field);
            }
        });
        return object;
    }
}

// Reads copies, and remembers what a later release added to them, to write that back.
class Reader {
public:
    Ledger ledgerOf(Texts texts) {
        Ledger ledger;
        for (const std::string& text : texts) {
            Json copy = parseObject(text);
            Ledger::lists(ledger, [&](const char* name, auto& list) {
                readList(name, copy[name], list);
                copy.erase(name);
            });
            keepUnknown("", copy);
        }
        return ledger;
    }

    std::string textOf(const Ledger& ledger) {
        Json all = unknown_[""];
        Ledger::lists(ledger, [&](const char* name, const auto& list) {
            for (const auto& entry : list) {
                Json fields = written(entry);
                if (const auto more = unknown_.find(keyOf(name, fields)); more != unknown_.end()) {
                    fields.update(more->second);
                }
                all[name].push_back(std::move(fields));
            }
        });
        return all.empty() ? "" : all.dump();
    }

private:
    static std::string keyOf(const char* list, const Json& entry) { return list + entry.value("id", Json()).dump(); }

    template <typename Entry> void readList(const char* name, Json& entries, std::vector<Entry>& list) {
        for (Json& json : entries) {
            if (Entry entry; read(json, entry)) {
                const std::string key = keyOf(name, json);
                Entry::fields(entry, [&](const char* field, auto&) { json.erase(field); });
                keepUnknown(key, json);
                list.push_back(std::move(entry));
            }
        }
    }

    // Where copies differ the longer text stays, which suits a count or a list that grew.
    void keepUnknown(const std::string& key, const Json& fields) {
        const auto rank = [](const Json& value) { return std::pair(value.dump().size(), value.dump()); };
        for (const auto& [name, value] : fields.items()) {
            if (Json& kept = unknown_[key][name]; kept.is_null() || rank(value) > rank(kept)) {
                kept = value;
            }
        }
    }

    std::map<std::string, Json> unknown_;
};

} // namespace

Ledger readLedger(const std::string& text) {
    return settle(Reader().ledgerOf({&text, 1}));
}

std::string mergeStatistics(Texts copies, Texts notes, Clock clock) {
    Reader reader;
    Ledger known = adoptOwnDays(settle(reader.ledgerOf(copies)), clock);
    return reader.textOf(enter(std::move(known), reader.ledgerOf(notes)));
}

std::string clearingOf(const std::string& text, Moment now) {
    return Reader().textOf(clear(readLedger(text), now));
}

std::string mergePractice(Texts copies) {
    constexpr std::size_t longestId = 12;
    std::set<std::string> done;
    for (const std::string& text : copies) {
        Json copy = parseObject(text);
        for (const Json& id : copy["done"]) {
            if (id.is_string() && id.get_ref<const std::string&>().size() <= longestId) {
                done.insert(id.get<std::string>());
            }
        }
    }
    return done.empty() ? "" : Json{{"done", done}}.dump();
}

} // namespace twenty48::stats
