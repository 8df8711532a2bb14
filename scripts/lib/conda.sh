# shellcheck shell=bash disable=SC2154
# Installs packages from conda-forge, with whichever installer the machine has.

# Their own installers leave a shell function, which a script does not inherit, and export the program's path.
find_conda() {
  local candidate
  for candidate in "${MAMBA_EXE:-}" micromamba mamba "${CONDA_EXE:-}" conda; do
    type -P "$candidate" && return
  done
  return 1
}

# Makes sure that an environment in the cache holds these packages. A list of them marks a finished install.
conda_install() {
  local prefix=$cache/$1 installer verb=create package wanted=()
  shift
  for package in "$@"; do
    grep -qxF "$package" "$prefix/pinned" 2>/dev/null || wanted+=("$package")
  done
  ((${#wanted[@]})) || return 0
  installer=$(find_conda) ||
    die "fetching ${wanted[*]} from conda-forge needs micromamba, mamba or conda.
  None is on PATH, and neither MAMBA_EXE nor CONDA_EXE names one.
  micromamba is a single program that needs no root. Get it with 'brew install micromamba', or as described at
  https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html
  Then run this again in a new terminal, or with MAMBA_EXE=/path/to/micromamba."
  [[ -d $prefix/conda-meta ]] && verb=install
  say "installing ${wanted[*]} into $prefix"
  "$installer" "$verb" --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >>"$log" 2>&1 ||
    die "could not install ${wanted[*]} from conda-forge: check the network and run this again (log: $log)"
  printf '%s\n' "${wanted[@]}" >>"$prefix/pinned"
}
