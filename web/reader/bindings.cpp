// Reads a long replay in a worker, so that the page does not freeze.
#include "formats/read.hpp"
#include "message_value.hpp"
#include "replay_bytes.hpp"

namespace twenty48::web {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);

struct Reading {
    MessageValue problem = noMessage();
    Bytes replay{emscripten::val::undefined()};
};

// With neither field for a board, which the coach reads itself.
Reading read(const std::string& bytes) {
    const auto input = readInput(bytes);
    if (!input) {
        return {.problem = valueOf(input.error())};
    }
    const auto* const replay = std::get_if<Replay>(&*input);
    if (replay == nullptr) {
        return {};
    }
    const std::string packed = bytesOf(*replay);
    return {.replay = Bytes(emscripten::val(emscripten::typed_memory_view(packed.size(), packed.data()))
                                .call<emscripten::val>("slice"))};
}

} // namespace

EMSCRIPTEN_BINDINGS(reader) {
    bindMessage();
    emscripten::register_type<Bytes>("Int8Array | undefined");
    emscripten::value_object<Reading>("Reading").field("problem", &Reading::problem).field("replay", &Reading::replay);
    emscripten::function("read(bytes)", &read);
}

} // namespace twenty48::web
