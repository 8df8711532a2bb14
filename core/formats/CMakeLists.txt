twenty48_library(formats USES rules play record)

# RapidJSON is here for its Unicode streams alone.
target_include_directories(twenty48_formats SYSTEM PRIVATE ${RAPIDJSON_HEADERS})
target_link_libraries(twenty48_formats PRIVATE nlohmann_json::nlohmann_json)

if(EMSCRIPTEN)
  # The page downloads the readers, and runs them once for each paste.
  target_compile_options(twenty48_formats PRIVATE -Oz)
  set_source_files_properties(unicode.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
