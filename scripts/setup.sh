# shellcheck shell=bash disable=SC2034
# What the scripts demo, test and lint share.

# Installs those of these Debian packages that are missing.
install_packages() {
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>&1) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update --quiet
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes \
    --no-install-recommends --option DPkg::Lock::Timeout=300 "${missing[@]}"
}

# What evomut needs to build and run, and doctest for the example.
build_packages=(
  ca-certificates cmake g++ git make ninja-build pkg-config
  libclang-19-dev libclang-cpp19-dev llvm-19-dev
  doctest-dev libboost-dev libboost-filesystem-dev libfmt-dev libpugixml-dev libre2-dev
  libboost-program-options-dev libcereal-dev libzstd-dev
  libsqlite3-dev libsqlitecpp-dev libtclap-dev libtomlplusplus-dev libxxhash-dev nlohmann-json3-dev
)
# Debian's npm would replace a Node.js from elsewhere, which brings its own.
command -v npm >/dev/null || build_packages+=(nodejs npm)

# The compilers, build tools, frameworks and readers that the tests try evomut with.
test_packages=(
  ccache clang-19 meson patch
  catch2 dbus-daemon libboost-test-dev libgtest-dev qtbase5-dev
  chromium libxml2-utils
  munge procps slurm-client slurmctld slurmd
)

# Builds into build/. The arguments are options for cmake.
build_evomut() {
  cmake -S . -B build -G Ninja "$@"
  cmake --build build --parallel "$(nproc)"
}
