#pragma once

// Sixteen bytes worked on at once. The sources that use this are built with ${twenty48_simd}; without it they get the
// same results, slowly.

#include <cstdint>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSSE3__)
#include <tmmintrin.h>
#endif

namespace twenty48 {

using Bytes = std::uint8_t __attribute__((vector_size(16)));

inline Bytes pick(Bytes from, Bytes places) {
#if defined(__wasm_simd128__)
    return Bytes(wasm_i8x16_swizzle(v128_t(from), v128_t(places)));
#elif defined(__SSSE3__)
    return Bytes(_mm_shuffle_epi8(__m128i(from), __m128i(places)));
#else
    Bytes picked{};
    for (int lane = 0; lane < 16; ++lane) {
        picked[lane] = from[places[lane]];
    }
    return picked;
#endif
}

} // namespace twenty48
