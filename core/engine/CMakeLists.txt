twenty48_library(engine USES rules play report formats)

# Each classic/NAME.cpp is the player NAME, so adding one needs no other edit.
file(GLOB classic_sources CONFIGURE_DEPENDS classic/*.cpp)
set(classic_players "")
foreach(source IN LISTS classic_sources)
  cmake_path(GET source STEM player)
  string(APPEND classic_players "CLASSIC_PLAYER(${player})\n")
endforeach()
file(CONFIGURE OUTPUT classic_players.inc CONTENT "${classic_players}")
target_include_directories(twenty48_engine PUBLIC ${CMAKE_CURRENT_BINARY_DIR})

function(embed_weights file name)
  set(input ${CMAKE_CURRENT_SOURCE_DIR}/weights/${file})
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/weights/embed.cmake)
  add_custom_command(OUTPUT ${name}.cpp DEPENDS ${input} ${script} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -Dinput=${input} -Dname=${name} -Doutput=${name}.cpp -P ${script})
  target_sources(twenty48_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endfunction()
embed_weights(network.bin networkBytes)
embed_weights(three-and-three-512.bin threeAndThree512Bytes)
embed_weights(four-and-two-512.bin fourAndTwo512Bytes)
embed_weights(three-and-three-256.bin threeAndThree256Bytes)

target_compile_options(twenty48_engine PUBLIC ${twenty48_simd})

include(coach/weights.cmake)
