# shellcheck shell=bash
# Tells by their content which files have changed, so that work on the others can be skipped.

# checksum_of PATH...: one word for the names and contents of every file there. A path may be missing.
checksum_of() {
  { find "$@" -type f -exec cksum {} + 2>/dev/null || true; } | LC_ALL=C sort | cksum | tr ' ' -
}

# make_if_changed OUTPUT INPUT... -- COMMAND...: runs the command, unless the inputs and the output are as it left them.
make_if_changed() {
  local output=$1 stamp=build/made/${1//\//-} inputs=() before
  shift
  while [[ $1 != -- ]]; do inputs+=("$1") && shift; done
  shift
  before=$(checksum_of "${inputs[@]}")
  [[ -f $stamp && $(<"$stamp") == "$before $(checksum_of "$output")" ]] && return
  rm -f "$stamp"
  "$@" || return
  mkdir -p build/made
  echo "$before $(checksum_of "$output")" >"$stamp"
}
