#pragma once

#include <rapidjson/document.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
#include <string>

namespace twenty48::stats {

using Json = rapidjson::Value;
using Writer = rapidjson::Writer<rapidjson::StringBuffer>;

// Anything but an object holds nothing.
inline rapidjson::Document parseObject(const std::string& text) {
    rapidjson::Document parsed;
    if (parsed.Parse<rapidjson::kParseIterativeFlag>(text.c_str()).HasParseError() || !parsed.IsObject()) {
        parsed.SetObject();
    }
    return parsed;
}

std::string written(auto writeTo) {
    rapidjson::StringBuffer buffer;
    Writer writer(buffer);
    writeTo(writer);
    return buffer.GetString();
}

} // namespace twenty48::stats
