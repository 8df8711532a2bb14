twenty48_library(engine USES rules play formats)

# Each classic/NAME.cpp is the player NAME, so adding one needs no other edit.
file(GLOB classic_sources CONFIGURE_DEPENDS classic/*.cpp)
set(classic_players "")
foreach(source IN LISTS classic_sources)
  cmake_path(GET source STEM player)
  string(APPEND classic_players "CLASSIC_PLAYER(${player})\n")
endforeach()
file(CONFIGURE OUTPUT classic_players.inc CONTENT "${classic_players}")
target_include_directories(twenty48_engine PUBLIC ${CMAKE_CURRENT_BINARY_DIR})

twenty48_embed(twenty48_engine networkBytes weights/network.bin)
twenty48_embed(twenty48_engine threeAndThree512Bytes weights/three-and-three-512.bin)
twenty48_embed(twenty48_engine fourAndTwo512Bytes weights/four-and-two-512.bin)
twenty48_embed(twenty48_engine threeAndThree256Bytes weights/three-and-three-256.bin)

target_compile_options(twenty48_engine PUBLIC ${twenty48_simd})

include(coach/weights.cmake)
