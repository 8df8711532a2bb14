#pragma once

// Whole numbers worked on side by side, as widely as the build allows. Every width gives the same results.

#include <cstdint>
#include <cstring>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <immintrin.h>
#endif

namespace twenty48::engine::lanes {

#if defined(__AVX2__)
inline constexpr std::size_t byteCount = 32;
#else
inline constexpr std::size_t byteCount = 16;
#endif

using Shorts [[gnu::vector_size(byteCount)]] = std::int16_t;
using Words [[gnu::vector_size(byteCount)]] = std::int32_t;

inline constexpr std::size_t shortCount = byteCount / sizeof(std::int16_t);

template <typename Lanes> Lanes load(const void* first) {
    Lanes loaded;
    std::memcpy(&loaded, first, sizeof loaded);
    return loaded;
}

// The products, with each two neighbours added.
inline Words multiplyPairs(Shorts one, Shorts other) {
#if defined(__wasm_simd128__)
    return Words(wasm_i32x4_dot_i16x8(v128_t(one), v128_t(other)));
#elif defined(__AVX2__)
    return Words(_mm256_madd_epi16(__m256i(one), __m256i(other)));
#elif defined(__SSE2__)
    return Words(_mm_madd_epi16(__m128i(one), __m128i(other)));
#else
    Words sums{};
    for (std::size_t lane = 0; lane < shortCount; ++lane) {
        sums[lane / 2] += one[lane] * other[lane];
    }
    return sums;
#endif
}

} // namespace twenty48::engine::lanes
