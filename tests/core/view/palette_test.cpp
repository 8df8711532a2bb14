// How the colours look to colour-blind eyes is tested with a browser's simulation, in tests/browser/colours.spec.mjs.
#include "support.hpp"
#include "view/palette.hpp"

#include <cmath>
#include <set>

using namespace twenty48;
using namespace twenty48::view;

namespace {

// As WCAG 2 defines them.
double luminance(Colour colour) {
    const auto linear = [colour](int shift) {
        const double channel = ((colour >> shift) & 0xff) / 255.0;
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(16)) + (0.7152 * linear(8)) + (0.0722 * linear(0));
}

double contrast(Colour first, Colour second) {
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

TEST_CASE("the contrast formula gives WCAG's known ratios") {
    CHECK(contrast(0x000000, 0xffffff) == doctest::Approx(21));
    CHECK(contrast(0x767676, 0xffffff) == doctest::Approx(4.54).epsilon(0.002));
}

TEST_CASE("in every palette each tile has its own colour, and all text meets WCAG AA") {
    for (const Palette& colours : {palette(false), palette(true), palette(false, true), palette(true, true)}) {
        std::set<Colour> faces{colours.emptyCell};
        for (const TileColours tile : colours.tiles) {
            CHECK(contrast(tile.face, tile.number) >= 4.5);
            CHECK(faces.insert(tile.face).second);
        }
        for (const Colour text : {colours.ink, colours.mutedInk, colours.accent, colours.good, colours.doubtful,
                                  colours.bad, colours.ruinous}) {
            CHECK(contrast(text, colours.paper) >= 4.5);
        }
    }
}

TEST_CASE("each tile is darker than the last in the light theme, and lighter in the dark one") {
    for (const bool dark : {false, true}) {
        for (Exponent exponent = 2; exponent <= largestExponent; ++exponent) {
            const Colour smaller = palette(dark).tile(exponent - 1).face;
            const Colour larger = palette(dark).tile(exponent).face;
            CHECK((luminance(larger) > luminance(smaller)) == dark);
            CHECK(contrast(smaller, larger) >= (exponent <= winningExponent ? 1.12 : 1.04));
        }
    }
}
