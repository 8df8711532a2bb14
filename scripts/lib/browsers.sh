# shellcheck shell=bash disable=SC2154
# The browsers that the tests drive. They are system packages, so installing them needs root.

install_browsers() {
  local missing=()
  [[ -n ${CHROMIUM:-} ]] || have chromium || have chromium-browser || have google-chrome || missing+=(chromium chromium-headless-shell)
  have firefox-esr || have firefox || missing+=(firefox-esr)
  have WebKitWebDriver || missing+=(webkit2gtk-driver)
  have Xvfb || missing+=(xvfb)
  ((${#missing[@]})) || return 0

  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo -n "${as_root[@]}")
  say "installing ${missing[*]}"
  # One broken third-party source fails the update, yet need not stop the install.
  "${as_root[@]}" apt-get update >>"$log" 2>&1 || true
  "${as_root[@]}" apt-get install -y "${missing[@]}" >>"$log" 2>&1 ||
    die "the tests need browsers: run 'sudo apt-get install ${missing[*]}', or your system's equivalent, and run this again"
}
