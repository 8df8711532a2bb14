if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Without fused multiply-add, one seed gives one game on every machine.
add_compile_options(-Wall -Wextra -Wshadow -ffp-contract=off)

# For the sources that use rules/byte_vector.hpp.
if(EMSCRIPTEN)
  set(twenty48_simd -msimd128)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  set(twenty48_simd -msse4.2)
endif()

if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
  add_compile_options(-O1 -gline-tables-only -Werror -D_GLIBCXX_ASSERTIONS
                      -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

if(EMSCRIPTEN)
  # The pinned binaryen is newer than the one that Emscripten expects; see scripts/lib/versions.sh.
  add_compile_options(-Wno-version-check)
  add_link_options(-Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=512KB)
endif()
