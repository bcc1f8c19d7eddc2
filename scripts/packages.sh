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
  need_python_packages 'pytest>=8' nanobind pandas scikit-learn 'dask[distributed]'
  scripts/build -DSENSEMBLE_TESTS=ON -DSENSEMBLE_PYTHON=ON \
    -DPython_EXECUTABLE="$PWD/build/venv/bin/python" "$@"
}

# Builds into build-sanitize, with the address and undefined-behaviour sanitizers and libFuzzer.
build_sanitized() {
  need_packages catch2 clang-19 libclang-rt-19-dev
  scripts/build
  export BUILD_DIR=build-sanitize
  CXX=clang++-19 scripts/build -DSENSEMBLE_TESTS=ON -DSENSEMBLE_FUZZ=ON -DCMAKE_BUILD_TYPE=None -DJEMALLOC_LIBRARY=OFF \
    -DSENSEMBLE_RESOURCES="$PWD/build/share/sensemble" \
    -DCMAKE_CXX_FLAGS='-O1 -g1 -w -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS'
}

# Installs Python packages into build/venv.
need_python_packages() {
  need_packages python3-venv
  [[ -x build/venv/bin/pip ]] || python3 -m venv build/venv
  build/venv/bin/pip install --quiet --disable-pip-version-check "$@"
}
