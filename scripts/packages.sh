# Sourced by the other scripts.

# Installs those of the named Debian packages that are missing. Elsewhere it names them.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "Without apt, install your system's equivalents of: $*" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  echo "Installing ${missing[*]}" >&2
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# Builds everything that the tests cover: the command, the unit tests and the Python module.
# Arguments go to CMake.
build_for_tests() {
  need_packages catch2 libsvm-tools locales python3-dev time
  need_python_packages 'pytest>=9.2' 'nanobind>=3.1' pandas scikit-learn 'dask[distributed]'
  scripts/build -DSENSEMBLE_TESTS=ON -DSENSEMBLE_PYTHON=ON \
    -DPython_EXECUTABLE="$PWD/build/venv/bin/python" "$@"
}

# Clang would take the standard library of the system's GCC, which may be older than the one in use.
gcc_library_for_clang() {
  echo "--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")"
}

# Builds into build-sanitize, with the address and undefined-behaviour sanitizers and libFuzzer.
build_sanitized() {
  need_packages catch2 clang-22 libclang-rt-22-dev
  scripts/build
  export BUILD_DIR=build-sanitize
  CXX=clang++-22 scripts/build -DSENSEMBLE_TESTS=ON -DSENSEMBLE_FUZZ=ON -DCMAKE_BUILD_TYPE=None -DJEMALLOC_LIBRARY=OFF \
    -DSENSEMBLE_RESOURCES="$PWD/build/share/sensemble" \
    -DCMAKE_CXX_FLAGS="$(gcc_library_for_clang) -O1 -g1 -w -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
}

# Installs Python packages into build/venv, or $VENV.
need_python_packages() {
  need_packages python3-venv
  local venv=${VENV:-build/venv}
  [[ -x $venv/bin/pip ]] || python3 -m venv "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check "$@"
}
