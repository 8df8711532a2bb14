#include "levels/players.hpp"

namespace twenty48::levels {
namespace {

constexpr Taste merger{.room = 2, .pairs = 1};
constexpr Taste roomy{.room = 2, .pairs = 1, .ends = 3};
constexpr Taste smooth{.room = 3, .disorder = 2, .roughness = 1};
constexpr Taste steady{.sight = Sight::Cube, .room = 100, .pairs = 100, .bulk = 4, .disorder = 6};
constexpr Taste snake{.sight = Sight::Value, .room = 16, .pairs = 8, .roughness = 0.2F, .snake = 8};
constexpr Taste slope{.sight = Sight::Value, .room = 8, .roughness = 0.5F, .slope = 6};
constexpr Taste winding{
    .sight = Sight::Cube, .room = 60, .pairs = 60, .bulk = 2, .disorder = 3, .roughness = 0.5F, .snake = 20};

// Strong players all mind everything, and differ in what they mind most.
constexpr Taste rounded{.sight = Sight::Cube,
                        .room = 60,
                        .pairs = 140,
                        .ends = 90,
                        .bulk = 2.2F,
                        .disorder = 3.7F,
                        .roughness = 0.1F,
                        .dread = 30'000};

constexpr Taste roundedWith(float forSnake, float forSlope) {
    Taste taste = rounded;
    taste.snake = forSnake;
    taste.slope = forSlope;
    return taste;
}

constexpr Taste anyCorner{
    .sight = Sight::Cube, .room = 140, .pairs = 200, .ends = 50, .bulk = 6, .disorder = 7, .dread = 20'000};
constexpr Taste largeFirst{
    .sight = Sight::Value, .room = 35, .pairs = 75, .ends = 70, .disorder = 4.2F, .snake = 16, .dread = 40'000};

constexpr std::array<Mix, humanLevels.size()> mixes{{
    {{{.name = "steady", .taste = steady, .fumbled = 70},
      {.name = "snake", .taste = snake, .fumbled = 10, .shunsDown = true},
      {.name = "slope", .taste = slope, .fumbled = 10, .shunsDown = true},
      {.name = "smooth", .taste = smooth, .fumbled = 130},
      {.name = "roomy", .taste = roomy, .fumbled = 20},
      {.name = "merger", .taste = merger, .depth = 2, .hasty = 750, .fumbled = 150}}},
    {{{.name = "steady", .taste = steady, .depth = 2, .hasty = 150, .fumbled = 3},
      {.name = "snake", .taste = snake, .depth = 2, .hasty = 150, .fumbled = 2, .shunsDown = true},
      {.name = "winding", .taste = winding, .depth = 2, .hasty = 250, .fumbled = 5},
      {.name = "slope", .taste = slope, .depth = 2, .hasty = 40, .fumbled = 1},
      {.name = "smooth", .taste = smooth, .depth = 2, .hasty = 100, .fumbled = 5},
      {.name = "roomy", .taste = roomy, .depth = 2, .hasty = 30, .fumbled = 2}}},
    {{{.name = "snake", .taste = roundedWith(13, 1), .depth = 3, .crowdedFrom = 2, .hasty = 3},
      {.name = "strict snake", .taste = roundedWith(25, 0), .depth = 3, .crowdedFrom = 3, .hasty = 3},
      {.name = "loose snake", .taste = roundedWith(5, 0), .depth = 3, .crowdedFrom = 3, .hasty = 3},
      {.name = "slope", .taste = roundedWith(0, 8), .depth = 3, .crowdedFrom = 2, .hasty = 2},
      {.name = "any corner", .taste = anyCorner, .depth = 3, .crowdedFrom = 3, .hasty = 2},
      {.name = "large first", .taste = largeFirst, .depth = 3, .crowdedFrom = 3, .hasty = 2}}},
}};

} // namespace

const Mix& mixOf(Level level) {
    return mixes[static_cast<std::size_t>(level)];
}

} // namespace twenty48::levels
