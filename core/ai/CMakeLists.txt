twenty48_library(ai USES rules play json)

# Each classic/NAME.cpp is the player NAME, so adding one needs no other edit.
file(GLOB classic_sources CONFIGURE_DEPENDS classic/*.cpp)
set(classic_players "")
foreach(source IN LISTS classic_sources)
  cmake_path(GET source STEM player)
  string(APPEND classic_players "CLASSIC_PLAYER(${player})\n")
endforeach()
file(CONFIGURE OUTPUT classic_players.inc CONTENT "${classic_players}")
target_include_directories(twenty48_ai PUBLIC ${CMAKE_CURRENT_BINARY_DIR})

include(coach/weights.cmake)
