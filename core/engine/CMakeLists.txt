twenty48_library(engine USES rules play levels)

# Each classic/NAME.cpp is the player NAME, so adding one needs no other edit.
file(GLOB classic_sources CONFIGURE_DEPENDS classic/*.cpp)
set(classic_players "")
foreach(source IN LISTS classic_sources)
  cmake_path(GET source STEM player)
  string(APPEND classic_players "CLASSIC_PLAYER(${player})\n")
endforeach()
file(CONFIGURE OUTPUT classic_players.inc CONTENT "${classic_players}")
target_include_directories(twenty48_engine PUBLIC ${CMAKE_CURRENT_BINARY_DIR})

# The page's coach links rating.cpp, so that goes without SIMD.
target_compile_options(twenty48_engine INTERFACE ${twenty48_simd})
get_target_property(searching twenty48_engine SOURCES)
list(FILTER searching EXCLUDE REGEX "/rating\\.cpp$")
set_source_files_properties(${searching} PROPERTIES COMPILE_OPTIONS "${twenty48_simd}")

# The weights are data. Only a program that calls shippedWeights() takes them from this archive: the page does not.
file(GLOB weight_files CONFIGURE_DEPENDS shipped/*.bin)
set(shipped "")
foreach(file IN LISTS weight_files)
  cmake_path(GET file STEM name)
  string(MAKE_C_IDENTIFIER "${name}_weights" symbol)
  twenty48_embed(twenty48_engine ${symbol} ${file})
  string(APPEND shipped "WEIGHT_FILE(\"${name}\", ${symbol})\n")
endforeach()
file(CONFIGURE OUTPUT shipped_weights.inc CONTENT "${shipped}")

if(EMSCRIPTEN)
  set(score_library ${CMAKE_CURRENT_SOURCE_DIR}/javascript.js)
  target_link_options(twenty48_engine INTERFACE --js-library=${score_library})
  set_property(TARGET twenty48_engine PROPERTY INTERFACE_LINK_DEPENDS ${score_library})
endif()
