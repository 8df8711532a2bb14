# shellcheck shell=bash disable=SC2154
# The browsers that the tests drive. They are system packages, so installing them needs root.

# Xvfb is the display that Firefox and WebKit need. Noto CJK has the letters of Chinese, Japanese and Korean.
browsers=(Chromium Firefox WebKit Xvfb Noto-CJK)

have_browser() {
  case $1 in
  Chromium) [[ -n ${CHROMIUM:-} ]] || have chromium || have chromium-browser || have google-chrome ;;
  Firefox) have firefox-esr || have firefox ;;
  WebKit) have WebKitWebDriver ;;
  Xvfb) have Xvfb ;;
  Noto-CJK) ! have fc-list || [[ -n $(fc-list :lang=ko) ]] ;;
  esac
}

debian_packages_of() {
  case $1 in
  Chromium) echo chromium chromium-headless-shell ;;
  Firefox) echo firefox-esr ;;
  WebKit) echo webkit2gtk-driver ;;
  Xvfb) echo xvfb ;;
  Noto-CJK) echo fonts-noto-cjk ;;
  esac
}

report_missing_browsers() {
  local browser loss source
  for browser in "${browsers[@]}"; do
    have_browser "$browser" && continue
    case $browser in
    Chromium) loss="no browser test can run" source="install Chromium or Chrome, and set CHROMIUM to its program" ;;
    Firefox) loss="its test is skipped" source="install Firefox, and put firefox on PATH" ;;
    WebKit) loss="its test is skipped" source="install WebKitGTK's WebKitWebDriver, which is for Linux only" ;;
    Xvfb) loss="the Firefox and WebKit tests are skipped" source="install the X server's Xvfb package" ;;
    Noto-CJK) loss="three languages are tested without their letters" source="install the Noto Sans CJK fonts" ;;
    esac
    say "$browser is missing, so $loss.
  On Debian: sudo apt-get install $(debian_packages_of "$browser")
  Elsewhere: $source"
  done
}

# Never fails: the tests use what is there.
install_browsers() {
  local browser packages missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for browser in "${browsers[@]}"; do
    have_browser "$browser" || missing+=("$browser")
  done
  ((${#missing[@]})) || return 0

  [[ $(id -u) == 0 ]] || as_root=(sudo -n "${as_root[@]}")
  if have apt-get && "${as_root[@]}" true 2>/dev/null; then
    say "installing ${missing[*]} with apt-get (log: $log)"
    # One broken third-party source fails the update, yet need not stop the install.
    "${as_root[@]}" apt-get update >>"$log" 2>&1 || true
    # One at a time, since Debian's relatives lack some of the names.
    for browser in "${missing[@]}"; do
      read -ra packages <<<"$(debian_packages_of "$browser")"
      "${as_root[@]}" apt-get install -y "${packages[@]}" >>"$log" 2>&1 || true
    done
  fi
  report_missing_browsers
}
