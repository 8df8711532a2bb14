#pragma once

// Modelled players of each human level that no fit has seen. They differ from those of core/levels/players.cpp in
// taste, depth or slips.

#include "levels/level.hpp"
#include "levels/modelled_player.hpp"

namespace twenty48::test {

inline std::array<levels::Manner, 3> heldBackPlayers(Level level) {
    using levels::Sight;
    if (level == Level::Beginner) {
        return {{{.name = "edges", .taste = {.room = 3, .ends = 4}},
                 {.name = "piler",
                  .taste = {.sight = Sight::Value, .room = 30, .pairs = 20, .slope = 3},
                  .fumbled = 30,
                  .shunsDown = true},
                 {.name = "careless",
                  .taste = {.room = 2, .pairs = 2, .disorder = 1},
                  .depth = 2,
                  .hasty = 600,
                  .fumbled = 220}}};
    }
    if (level == Level::Casual) {
        return {{{.name = "edges", .taste = {.room = 3, .ends = 4, .disorder = 1}, .depth = 2, .hasty = 50},
                 {.name = "pure snake",
                  .taste = {.sight = Sight::Value, .room = 4, .snake = 4},
                  .depth = 2,
                  .hasty = 60,
                  .shunsDown = true},
                 {.name = "late thinker",
                  .taste = {.sight = Sight::Cube, .room = 30, .pairs = 70, .bulk = 3, .disorder = 10},
                  .depth = 2,
                  .hasty = 200,
                  .fumbled = 4}}};
    }
    return {
        {{.name = "roomy",
          .taste = {.sight = Sight::Cube,
                    .room = 200,
                    .pairs = 160,
                    .ends = 200,
                    .bulk = 4,
                    .disorder = 3,
                    .roughness = 0.3F,
                    .snake = 6,
                    .dread = 25'000},
          .depth = 3,
          .crowdedFrom = 3},
         {.name = "diagonal",
          .taste = {.sight = Sight::Value,
                    .room = 25,
                    .pairs = 80,
                    .ends = 30,
                    .disorder = 3.5F,
                    .roughness = 0.06F,
                    .snake = 4,
                    .slope = 6,
                    .dread = 50'000},
          .depth = 3,
          .crowdedFrom = 3},
         {.name = "winding",
          .taste =
              {.sight = Sight::Cube, .room = 100, .pairs = 100, .bulk = 3, .disorder = 4, .snake = 16, .dread = 50'000},
          .depth = 3,
          .crowdedFrom = 3,
          .hasty = 5}}};
}

} // namespace twenty48::test
