twenty48_library(stats USES play)

# Every game downloads it, and nlohmann_json would make it half as large again.
target_include_directories(twenty48_stats SYSTEM PRIVATE ${RAPIDJSON_HEADERS})

if(EMSCRIPTEN)
  # The page downloads it, and it has little to do.
  target_compile_options(twenty48_stats PRIVATE -Oz)
endif()
