# shellcheck shell=bash disable=SC2154
# Fetches Dear ImGui's sources, which no binary package carries.

# Debian's source package, through the machine's own mirror and with private apt state, so no root is needed.
imgui_from_debian() {
  local work=$1 mirror
  have apt-get || return 1
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$') || return 1
  mkdir -p "$work/lists/partial" "$work/parts" "$work/imgui"
  # The archive is checked against a pinned hash, so the suite's signing key is not needed.
  echo "deb-src [trusted=yes] $mirror $imgui_debian_suite main" >"$work/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/parts"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o Debug::NoLocking=1)
  local archive=$work/imgui_$imgui_version+ds.orig.tar.xz
  (cd "$work" && "${apt[@]}" update && "${apt[@]}" source --download-only imgui) &&
    echo "$imgui_debian_sha256  $archive" | sha256sum --check --quiet &&
    tar -xf "$archive" -C "$work/imgui" --strip-components=1
}

imgui_from_github() {
  local checkout=$1/imgui
  rm -rf "$checkout" &&
    git init -q "$checkout" &&
    git -C "$checkout" fetch -q --depth 1 https://github.com/ocornut/imgui "$imgui_commit" &&
    git -C "$checkout" checkout -q FETCH_HEAD
}

install_imgui() {
  [[ -f $TWENTY48_IMGUI_DIR/imgui.cpp ]] && return
  say "fetching Dear ImGui $imgui_version"
  local work
  work=$(mktemp -d "$cache/imgui.XXXXXX")
  if { imgui_from_debian "$work" || imgui_from_github "$work"; } >>"$log" 2>&1; then
    mv "$work/imgui" "$TWENTY48_IMGUI_DIR"
  fi
  rm -rf "$work"
  [[ -f $TWENTY48_IMGUI_DIR/imgui.cpp ]] ||
    die "could not fetch Dear ImGui: unpack release $imgui_version into $TWENTY48_IMGUI_DIR and run this again (log: $log)"
}
