# Every library in core/, for the tests.
add_library(twenty48_core INTERFACE)

# twenty48_library(NAME [USES library...]): the static library twenty48_NAME, from the current folder's sources.
function(twenty48_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  list(TRANSFORM arg_USES PREPEND twenty48_)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(twenty48_${name} STATIC ${sources})
  target_include_directories(twenty48_${name} PUBLIC ${PROJECT_SOURCE_DIR}/core)
  target_compile_options(twenty48_${name} PRIVATE -fno-exceptions)
  target_link_libraries(twenty48_${name} PUBLIC ${arg_USES})
  target_link_libraries(twenty48_core INTERFACE twenty48_${name})
endfunction()

# Makes an executable a single CommonJS file that Node runs, with the real file system.
function(twenty48_run_in_node target)
  set_target_properties(${target} PROPERTIES SUFFIX .cjs)
  target_link_options(${target} PRIVATE -sENVIRONMENT=node -sNODERAWFS -sSINGLE_FILE -sEXIT_RUNTIME)
endfunction()

# twenty48_command(NAME): a program from the current folder's main.cpp, with a subcommand for each file in commands/.
function(twenty48_command name)
  file(GLOB sources CONFIGURE_DEPENDS commands/*.cpp)
  add_executable(${name} main.cpp ${sources})
  target_compile_options(${name} PRIVATE -fno-exceptions)
  target_link_libraries(${name} PRIVATE twenty48_cli)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${TWENTY48_BIN_DIR})
  if(EMSCRIPTEN)
    twenty48_run_in_node(${name})
  endif()
endfunction()
