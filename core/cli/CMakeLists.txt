add_subdirectory(arena)

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp entrants/*.cpp)
add_executable(twenty48 ${sources})
target_compile_definitions(twenty48 PRIVATE TWENTY48_VERSION="${PROJECT_VERSION}")
target_link_libraries(twenty48 PRIVATE twenty48_core CLI11::CLI11)
set_target_properties(twenty48 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${TWENTY48_BIN_DIR})

# CLI11 reports by throwing, and nothing else does. It runs once, so optimising it fully would only slow the build.
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -fno-exceptions)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O1)

if(EMSCRIPTEN)
  set_property(SOURCE command_line.cpp APPEND PROPERTY COMPILE_OPTIONS -fwasm-exceptions)
  target_link_options(twenty48 PRIVATE -fwasm-exceptions)
  twenty48_run_in_node(twenty48)
  set(bot_library ${CMAKE_CURRENT_SOURCE_DIR}/entrants/bot_node.js)
  target_link_options(twenty48 PRIVATE --js-library=${bot_library})
  set_property(TARGET twenty48 APPEND PROPERTY LINK_DEPENDS ${bot_library})
else()
  find_package(Threads REQUIRED)
  target_link_libraries(twenty48 PRIVATE Threads::Threads)
  install(TARGETS twenty48)
endif()
