#include "view/palette.hpp"

namespace twenty48::view {
namespace {

using Tiles = std::array<TileColours, largestExponent>;

constexpr Colour night = 0x171a33;
constexpr Colour white = 0xffffff;
constexpr Colour gold = 0xffd24d;
constexpr Colour cocoa = 0x33261a;

// A sunset. Each tile is darker than the one before, so size shows at a glance, and to eyes that see no hue.
constexpr Tiles dusk{{{0xfffefb, night},
                      {0xffedb8, night},
                      {0xffd56b, night},
                      {0xffb03f, night},
                      {0xff8a55, night},
                      {0xf8666c, night},
                      {0xd3336b, white},
                      {0xb22c8d, white},
                      {0x8a2cb2, white},
                      {0x5631c1, white},
                      {0x283b94, gold},
                      {0x0c4553, gold},
                      {0x043318, gold},
                      {0x4d0406, gold},
                      {0x2a0853, gold},
                      {0x061426, gold},
                      {0x0a0500, gold}}};

// A sunrise. On a dark board it is the light tiles that stand out, so each is lighter than the one before.
constexpr Tiles dawn{{{0x323d5e, white},
                      {0x164a7a, white},
                      {0x3345b9, white},
                      {0x6739d9, white},
                      {0xab2eac, white},
                      {0xd22a7c, white},
                      {0xf85f77, night},
                      {0xff7d50, night},
                      {0xff9a2e, night},
                      {0xfbb279, night},
                      {0xf7cb25, night},
                      {0xb3e55c, night},
                      {0x8decd3, night},
                      {0xd2e1fe, night},
                      {0xf6e896, night},
                      {0xfdeffb, night},
                      {0xecffdd, night}}};

// In the spirit of the original: two plain tiles, then oranges, then golds.
constexpr Tiles classicAfter(TileColours two, TileColours four) {
    return {{two,
             four,
             {0xf8b880, cocoa},
             {0xf5944e, cocoa},
             {0xf07b6a, cocoa},
             {0xcc3b1c, white},
             {0xf9e79a, cocoa},
             {0xf2cf62, cocoa},
             {0xe8b22e, cocoa},
             {0xd18d00, cocoa},
             {0xffd520, cocoa},
             {0x7a3f12, gold},
             {0x1f5f58, gold},
             {0x80251e, gold},
             {0x2f3f76, gold},
             {0x40203f, gold},
             {0x0f0b08, gold}}};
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
                               .tiles = dusk};

constexpr Palette darkPalette{.board = 0x191b31,
                              .emptyCell = 0x23263f,
                              .ink = 0xf0f1fb,
                              .mutedInk = 0xa9aed0,
                              .paper = 0x17192d,
                              .accent = 0xaaa2ff,
                              .good = 0x5cd6a0,
                              .doubtful = 0xf2d14b,
                              .bad = 0xff9d4d,
                              .ruinous = 0xff6b85,
                              .tiles = dawn};

// The grades keep their colours in every palette.
constexpr Palette classicLightPalette = [] {
    Palette warm = lightPalette;
    warm.board = 0xb7a794;
    warm.emptyCell = 0xcdc0af;
    warm.ink = cocoa;
    warm.mutedInk = 0x6b5a48;
    warm.accent = 0x2b5f8f;
    warm.tiles = classicAfter({0xf8f1e7, cocoa}, {0xf3deb2, cocoa});
    return warm;
}();

constexpr Palette classicDarkPalette = [] {
    Palette warm = darkPalette;
    warm.board = 0x29221c;
    warm.emptyCell = 0x372f27;
    warm.ink = 0xf7efe3;
    warm.mutedInk = 0xc2b3a0;
    warm.paper = 0x251e19;
    warm.accent = 0x9cc7ee;
    warm.tiles = classicAfter({0x5c5045, white}, {0x81673b, white});
    return warm;
}();

} // namespace

Colour TileColours::lip() const {
    Colour shaded = 0;
    for (const int shift : {0, 8, 16}) {
        // Weak channels lose the most, or a yellow's shade would be grey.
        const Colour channel = (face >> shift) & 0xff;
        shaded |= (channel * (600 + channel) / 1000) << shift;
    }
    return shaded;
}

Colour Palette::rim(Exponent exponent) const {
    const TileColours colours = tile(exponent);
    return exponent >= winningExponent ? mix(colours.face, colours.number, 0.6F) : colours.face;
}

const Palette& palette(bool dark, bool classic) {
    if (classic) {
        return dark ? classicDarkPalette : classicLightPalette;
    }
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
