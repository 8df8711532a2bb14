#include "view/palette.hpp"

namespace twenty48::view {
namespace {

constexpr Colour night = 0x171a33;
constexpr Colour white = 0xffffff;

// From 8 the hue turns once round the wheel to a gold 2048. Neighbours differ in lightness too, for colour-blind eyes.
constexpr std::array<TileColours, largestExponent> tilesAfter(TileColours two, TileColours four) {
    return {{two,
             four,
             {0x6fe0c3, night},
             {0x4db8f5, night},
             {0x2a68e0, white},
             {0x5636c7, white},
             {0xc79bff, night},
             {0xc22a9a, white},
             {0xff8595, night},
             {0xcf3a12, white},
             {0xffc933, night},
             {0xa5e04a, night},
             {0x0e7d4f, white},
             {0x075a78, white},
             {0x7d1238, white},
             {0x3c1170, 0xffe9a8},
             {0x08080d, 0xffc933}}};
}

constexpr Palette lightPalette{.board = 0xc6cae2,
                               .emptyCell = 0xd8dbed,
                               .ink = night,
                               .mutedInk = 0x555a7c,
                               .paper = white,
                               .accent = 0x4a3fd4,
                               .good = 0x0e7d4f,
                               .doubtful = 0x8a5f00,
                               .bad = 0xb34700,
                               .ruinous = 0xc4183c,
                               .tiles = tilesAfter({white, night}, {0xfdeec4, night})};

constexpr Palette darkPalette{.board = 0x1d2038,
                              .emptyCell = 0x282c49,
                              .ink = 0xf0f1fb,
                              .mutedInk = 0xa9aed0,
                              .paper = 0x17192d,
                              .accent = 0xaaa2ff,
                              .good = 0x5cd6a0,
                              .doubtful = 0xf2d14b,
                              .bad = 0xff9d4d,
                              .ruinous = 0xff6b85,
                              .tiles = tilesAfter({0x4f5683, white}, {0xd9cfae, night})};

} // namespace

const Palette& palette(bool dark) {
    return dark ? darkPalette : lightPalette;
}

Colour mix(Colour from, Colour to, float share) {
    Colour mixed = 0;
    for (const int shift : {0, 8, 16}) {
        const auto start = static_cast<float>((from >> shift) & 0xff);
        const auto end = static_cast<float>((to >> shift) & 0xff);
        mixed |= static_cast<Colour>(start + ((end - start) * share)) << shift;
    }
    return mixed;
}

} // namespace twenty48::view
