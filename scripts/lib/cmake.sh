# shellcheck shell=bash disable=SC2154
# The CMake trees under build/: native, wasm, sanitize, fuzz, which is sanitize with coverage feedback, and train, which
# uses all that this processor has.

configure() {
  local tree=$root/build/$1
  [[ -f $tree/build.ninja ]] && return
  local common=(-S "$root" -B "$tree" -G Ninja --log-level=WARNING
    -DCMAKE_PREFIX_PATH="$cache/libraries" -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=BOTH)
  local tests=(-DTWENTY48_TESTS=ON -DTWENTY48_DOCTEST_DIR="$cache/tools/include")
  local sanitized=(-DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=Sanitize "${tests[@]}")
  case $1 in
  native) cmake "${common[@]}" -DTWENTY48_BIN_DIR="$root/build/bin" ;;
  train) cmake "${common[@]}" -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS=-march=native "${tests[@]}" ;;
  wasm) emcmake cmake "${common[@]}" -DTWENTY48_BIN_DIR="$root/build/bin" -DTWENTY48_IMGUI_DIR="$TWENTY48_IMGUI_DIR" "${tests[@]}" ;;
  sanitize) cmake "${common[@]}" "${sanitized[@]}" ;;
  fuzz) cmake "${common[@]}" "${sanitized[@]}" -DCMAKE_CXX_FLAGS=-fsanitize=fuzzer-no-link ;;
  esac >&2
}

# build_targets TREE TARGET...
build_targets() {
  local tree=$1
  shift
  configure "$tree"
  cmake --build "$root/build/$tree" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$@" >&2
}
