add_subdirectory(arena)

# What both commands are made of: parsing, help, files, players and progress.
file(GLOB sources CONFIGURE_DEPENDS *.cpp entrants/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(twenty48_cli STATIC ${sources})
target_compile_definitions(twenty48_cli PRIVATE TWENTY48_VERSION="${PROJECT_VERSION}")
target_link_libraries(twenty48_cli PUBLIC twenty48_arena PRIVATE CLI11::CLI11)

# CLI11 reports by throwing, and nothing else does. It runs once, so optimising it fully would only slow the build.
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -fno-exceptions)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O1)

if(EMSCRIPTEN)
  set_property(SOURCE command_line.cpp APPEND PROPERTY COMPILE_OPTIONS -fwasm-exceptions)
  file(GLOB libraries CONFIGURE_DEPENDS entrants/*.js)
  set_property(TARGET twenty48_cli PROPERTY INTERFACE_LINK_DEPENDS ${libraries})
  list(TRANSFORM libraries PREPEND --js-library=)
  target_link_options(twenty48_cli INTERFACE -fwasm-exceptions ${libraries})
else()
  find_package(Threads REQUIRED)
  target_link_libraries(twenty48_cli PUBLIC Threads::Threads)
endif()

twenty48_command(twenty48)
if(NOT EMSCRIPTEN)
  install(TARGETS twenty48)
endif()
