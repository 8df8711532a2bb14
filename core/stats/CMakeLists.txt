twenty48_library(stats USES play)
target_link_libraries(twenty48_stats PRIVATE nlohmann_json::nlohmann_json)

if(EMSCRIPTEN)
  # The page downloads it, and it has little to do.
  target_compile_options(twenty48_stats PRIVATE -Oz -DJSON_NO_IO)
endif()
