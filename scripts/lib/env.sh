# shellcheck shell=bash
# Sourced by every script: finds the checkout and the cache, and puts the installed tools on PATH.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${TWENTY48_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/twenty48}
# shellcheck source=scripts/lib/versions.sh
source "$root/scripts/lib/versions.sh"
export TWENTY48_IMGUI_DIR=${TWENTY48_IMGUI_DIR:-$cache/imgui-$imgui_version}

die() {
  echo "twenty48: $*" >&2
  exit 1
}

say() {
  echo "twenty48: $*" >&2
}

have() {
  command -v "$1" >/dev/null 2>&1
}

use_cached_tools() {
  [[ -d $cache/tools/bin && $PATH != "$cache/tools/bin:"* ]] && PATH=$cache/tools/bin:$PATH
  if [[ -x $cache/tools/bin/emcc ]]; then
    export EM_BINARYEN_ROOT=$cache/binaryen
    export EM_CACHE=$cache/emscripten-cache
  fi
  return 0
}

use_cached_tools
