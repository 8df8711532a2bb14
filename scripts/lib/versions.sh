# shellcheck shell=bash disable=SC2034
# The pinned toolchain. npm packages are pinned in package-lock.json.

# From conda-forge. Emscripten brings Node, and a clang++ that builds native code too.
build_packages=(emscripten=4.0.9 nodejs=26 cmake=4.4.4 ninja=1.13.2)
# Where that Emscripten is packaged and these scripts can run, as `uname -sm` names them.
toolchain_platforms=("Linux x86_64" "Darwin x86_64" "Darwin arm64")
check_packages=(doctest=2.4.12 clang-format=21 compiler-rt=21 shellcheck=0.11.0)
# In an environment of its own, since Emscripten needs clang 21. From 22 it skips system headers, and is four times as fast.
tidy_packages=(clang-tools=22 clang-22)
# Header-only, and apart from the tools, whose headers must not reach the WebAssembly build.
library_packages=(cli11=2.7.2 nlohmann_json=3.12.0 rapidjson=1.1.0.post20250205)
# In an environment of its own: Emscripten's package pins binaryen 117, with which -O2 fails to link.
binaryen_packages=(binaryen=121)

# What is good enough when it is already on PATH.
oldest_emscripten=4.0.9
oldest_node=22.18.0

imgui_version=1.90.1
imgui_commit=d6cb3c923d28dcebb2d8d9605ccc7229ccef19eb
imgui_debian_suite=trixie
imgui_debian_sha256=ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c
