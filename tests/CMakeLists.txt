file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(core_tests EXCLUDE_FROM_ALL ${sources})
target_link_libraries(core_tests PRIVATE twenty48_core)
target_include_directories(core_tests PRIVATE core)
target_compile_definitions(core_tests PRIVATE TWENTY48_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                              DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
# Optimising the tests' own code costs more time than it saves. doctest includes a deprecated header, which warns.
target_compile_options(core_tests PRIVATE -O0 -Wno-cpp)
# This one judges 100,000 boards in the long tests.
set_source_files_properties(core/coach/plain_sentences.cpp PROPERTIES COMPILE_OPTIONS -O1)
add_test(NAME core COMMAND core_tests)

if(TWENTY48_DOCTEST_DIR)
  # Searched last, since the folder may hold native headers that must not shadow the compiler's.
  target_compile_options(core_tests PRIVATE -idirafter${TWENTY48_DOCTEST_DIR})
else()
  find_package(doctest REQUIRED)
  target_link_libraries(core_tests PRIVATE doctest::doctest)
endif()

# Each bench/NAME.cpp is the program NAME_bench.
file(GLOB benches CONFIGURE_DEPENDS bench/*.cpp)
foreach(source IN LISTS benches)
  cmake_path(GET source STEM bench)
  add_executable(${bench}_bench EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${bench}_bench PRIVATE twenty48_core)
  if(EMSCRIPTEN)
    twenty48_run_in_node(${bench}_bench)
  endif()
endforeach()

if(EMSCRIPTEN)
  twenty48_run_in_node(core_tests)
  # A failed REQUIRE throws.
  target_compile_options(core_tests PRIVATE -fwasm-exceptions)
  target_link_options(core_tests PRIVATE -fwasm-exceptions -O1)
endif()

# Each fuzz/NAME_fuzzer.cpp is a libFuzzer program with its corpus in fuzz/corpus/NAME.
if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
  add_custom_target(fuzzers)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
  foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM fuzzer)
    add_executable(${fuzzer} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${fuzzer} PRIVATE twenty48_core)
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers ${fuzzer})
  endforeach()
endif()
