cmake_minimum_required(VERSION 3.25)

# package.json holds the one version number.
file(READ package.json manifest)
string(JSON version GET "${manifest}" version)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS package.json)
project(twenty48 VERSION ${version} LANGUAGES CXX)

option(TWENTY48_TESTS "Build the tests, which need doctest" OFF)
set(TWENTY48_BIN_DIR "${PROJECT_BINARY_DIR}/bin" CACHE PATH "Where the command goes")

include(scripts/lib/flags.cmake)
include(scripts/lib/library.cmake)
include(scripts/lib/embed.cmake)
include(scripts/lib/dependencies.cmake)

file(GLOB libraries CONFIGURE_DEPENDS core/*/CMakeLists.txt)
foreach(library IN LISTS libraries)
  cmake_path(GET library PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

if(EMSCRIPTEN AND TWENTY48_IMGUI_DIR)
  add_subdirectory(web)
endif()

if(TWENTY48_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
