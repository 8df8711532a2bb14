#include "stats/stored.hpp"

#include "stats/daily.hpp"
#include "stats/json.hpp"

#include <bit>
#include <map>
#include <set>

namespace twenty48::stats {
namespace {

// Each value as JSON, by its name.
using RawFields = std::map<std::string, std::string>;
using TileCounts = decltype(Tally::gamesByTopTile);

std::span<const Json> listIn(const Json& object, const char* name) {
    if (!object.HasMember(name) || !object[name].IsArray()) {
        return {};
    }
    return {object[name].Begin(), object[name].End()};
}

// Writing a value recurses, so only one that is this shallow is kept.
bool isShallow(const Json& json, int depth = 16) {
    const auto fits = [&](const Json& inner) { return depth > 0 && isShallow(inner, depth - 1); };
    if (json.IsObject()) {
        return std::all_of(json.MemberBegin(), json.MemberEnd(), [&](const auto& each) { return fits(each.value); });
    }
    return !json.IsArray() || std::all_of(json.Begin(), json.End(), fits);
}

// Each `read` is false for a value of the wrong kind.
template <typename Entry> bool read(const Json& json, Entry& entry);

bool read(const Json& json, std::int64_t& number) {
    // Leaves room for sums.
    constexpr std::uint64_t limit = std::uint64_t{1} << 52;
    const bool isValid = json.IsUint64() && json.GetUint64() < limit;
    number = isValid ? json.GetInt64() : 0;
    return isValid;
}

bool read(const Json& json, bool& flag) {
    flag = json.IsTrue();
    return json.IsBool();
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
    bool isValid = json.IsArray();
    for (rapidjson::SizeType tile = 0; isValid && tile < json.Size() && tile < counts.size(); ++tile) {
        isValid = read(json[tile], counts[tile]);
    }
    return isValid;
}

bool read(const Json& json, Days& days) {
    return json.IsArray() && std::all_of(json.Begin(), json.End(), [&](const Json& each) {
               Days::Run run;
               return read(each, run) && (days.add(run), true);
           });
}

template <typename Entry> bool read(const Json& json, Entry& entry) {
    bool isValid = json.IsObject();
    Entry::fields(entry, [&](const char* name, auto& field) {
        constexpr bool isOptional = requires { field.has_value(); };
        isValid = isValid && (json.HasMember(name) ? read(json[name], field) : isOptional);
    });
    return isValid;
}

void writeRaw(Writer& writer, const RawFields& fields) {
    for (const auto& [name, value] : fields) {
        writer.Key(name.c_str());
        writer.RawValue(value.c_str(), value.size(), rapidjson::kObjectType);
    }
}

// An entry is followed by the fields in `more`.
template <typename Value> void write(Writer& writer, const Value& value, const RawFields& more = {}) {
    if constexpr (std::same_as<Value, Exponent>) {
        writer.Int64(tileValue(value));
    } else if constexpr (std::same_as<Value, bool>) {
        writer.Bool(value);
    } else if constexpr (std::integral<Value>) {
        writer.Int64(value);
    } else if constexpr (std::same_as<Value, Days>) {
        write(writer, value.runs());
    } else if constexpr (std::ranges::range<Value>) {
        writer.StartArray();
        for (const auto& each : value) {
            write(writer, each);
        }
        writer.EndArray();
    } else {
        writer.StartObject();
        Value::fields(value, [&](const char* name, const auto& field) {
            if (const std::optional given = field) {
                writer.Key(name);
                write(writer, *given);
            }
        });
        writeRaw(writer, more);
        writer.EndObject();
    }
}

// Reads copies, and remembers what a later release added to them, to write that back.
class Reader {
public:
    Ledger ledgerOf(Texts texts) {
        Ledger ledger;
        for (const std::string& text : texts) {
            const rapidjson::Document copy = parseObject(text);
            std::vector<std::string_view> known;
            Ledger::lists(ledger, [&](const char* name, auto& list) {
                readList(name, listIn(copy, name), list);
                known.emplace_back(name);
            });
            keepUnknown("", copy, known);
        }
        return ledger;
    }

    std::string textOf(const Ledger& ledger) {
        const std::string text = written([&](Writer& writer) {
            writer.StartObject();
            Ledger::lists(ledger, [&](const char* name, const auto& list) { writeList(writer, name, list); });
            writeRaw(writer, unknown_[""]);
            writer.EndObject();
        });
        return text == "{}" ? "" : text;
    }

private:
    static std::string keyOf(const char* list, const auto& entry) {
        if constexpr (requires { entry.id; }) {
            return list + std::to_string(entry.id);
        } else {
            return list;
        }
    }

    template <typename Entry> void readList(const char* name, std::span<const Json> entries, std::vector<Entry>& list) {
        for (const Json& json : entries) {
            if (Entry entry; read(json, entry)) {
                std::vector<std::string_view> known;
                Entry::fields(entry, [&](const char* field, auto&) { known.emplace_back(field); });
                keepUnknown(keyOf(name, entry), json, known);
                list.push_back(std::move(entry));
            }
        }
    }

    void writeList(Writer& writer, const char* name, const auto& list) {
        if (list.empty()) {
            return;
        }
        writer.Key(name);
        writer.StartArray();
        for (const auto& entry : list) {
            write(writer, entry, unknown_[keyOf(name, entry)]);
        }
        writer.EndArray();
    }

    // Where copies differ the longer text stays, which suits a count or a list that grew.
    void keepUnknown(const std::string& key, const Json& object, std::span<const std::string_view> known) {
        for (const auto& field : object.GetObject()) {
            if (std::ranges::count(known, field.name.GetString()) == 0 && isShallow(field.value)) {
                const std::string text = written([&](Writer& writer) { field.value.Accept(writer); });
                std::string& kept = unknown_[key][field.name.GetString()];
                kept = std::pair(text.size(), text) > std::pair(kept.size(), kept) ? text : kept;
            }
        }
    }

    std::map<std::string, RawFields> unknown_;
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

std::string restoringOf(const std::string& text, const std::string& backup) {
    Reader reader;
    return reader.textOf(restore(readLedger(text), settle(reader.ledgerOf({&backup, 1}))));
}

std::string mergePractice(Texts copies) {
    constexpr std::size_t longestId = 12;
    std::set<std::string> done;
    for (const std::string& text : copies) {
        const rapidjson::Document copy = parseObject(text);
        for (const Json& id : listIn(copy, "done")) {
            if (id.IsString() && id.GetStringLength() <= longestId) {
                done.insert(id.GetString());
            }
        }
    }
    return done.empty() ? "" : written([&](Writer& writer) {
        writer.StartObject();
        writer.Key("done");
        writer.StartArray();
        for (const std::string& id : done) {
            writer.String(id.c_str());
        }
        writer.EndArray();
        writer.EndObject();
    });
}

} // namespace twenty48::stats
