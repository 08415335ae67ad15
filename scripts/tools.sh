# shellcheck shell=bash
# Finds or installs what the other scripts need. They source it from the project's root.

# Outside the checkout, so that every clone shares one copy.
cache="${XDG_CACHE_HOME:-$HOME/.cache}/game-world"
export PATH="$cache/tools/bin:$PATH:$cache/extras/bin"

has() { command -v "$1" >/dev/null; }

die() {
  echo "$*" >&2
  exit 1
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

# conda_install FOLDER PACKAGE...
conda_install() {
  local folder="$cache/$1" verb=create
  shift
  if [ -d "$folder/conda-meta" ]; then verb=install; fi
  micromamba "$verb" --yes --quiet --prefix "$folder" --channel conda-forge "$@"
  hash -r
}

# Fails where there is no apt, or no right to use it.
apt_install() {
  local as_root=()
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then as_root=(sudo); fi
  ${as_root[@]+"${as_root[@]}"} sh -c "apt-get update -qq && apt-get install -y -qq $*" >&2
}

# Enough to run the Rust tests.
need_cargo() {
  has cargo || need_wasm_target
}

# Enough to check the code for the browser.
need_wasm_target() {
  has_wasm_target && return
  if has micromamba; then
    conda_install tools rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
  elif has rustup; then
    rustup target add wasm32-unknown-unknown
  else
    die "Install Rust with rustup, or install micromamba, and run this again."
  fi
}

# Everything that builds the site.
need_rust() {
  need_wasm_target
  if ! has trunk; then
    if has micromamba; then
      conda_install tools trunk=0.21.14 binaryen=121
    else
      cargo install --locked trunk --version 0.21.14 --root "$cache/tools"
    fi
  fi
  cargo fetch --locked --quiet

  # Trunk fetches wasm-opt and wasm-bindgen itself. A machine set up through micromamba may reach
  # nothing but package registries, so there both come from those.
  if [ -x "$cache/tools/bin/wasm-opt" ]; then
    local version
    version=$(cargo pkgid wasm-bindgen | sed 's/.*[@#]//')
    if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
      echo "Building wasm-bindgen $version. This takes a few minutes, once." >&2
      cargo install --quiet --force wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$cache/tools"
    fi
    export TRUNK_OFFLINE=true
  fi

  # Panic messages would otherwise publish the path of the builder's home folder.
  local sources flags=""
  for sources in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
    case "$sources" in *" "*) ;; *) flags+=" --remap-path-prefix=$sources=" ;; esac
  done
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="$flags"
  export TRUNK_SKIP_VERSION_CHECK=true
}

# need PROGRAM DEBIAN_PACKAGE [CONDA_PACKAGE]
need() {
  has "$1" && return
  if [ $# -gt 2 ] && has micromamba; then
    conda_install extras "$3"
  else
    apt_install "$2" || die "Install $1, and run this again."
  fi
}

need_node() {
  need npm npm nodejs
  if [ ! tests/node_modules/.package-lock.json -nt tests/package-lock.json ]; then
    npm ci --prefix tests --silent
  fi
}

# Sets CHROMIUM, or leaves it empty for Playwright's own copy.
need_browser() {
  need_node
  CHROMIUM="${CHROMIUM:-$(command -v google-chrome || command -v chromium || true)}"
  if [ -z "$CHROMIUM" ]; then
    if apt_install chromium; then
      CHROMIUM=$(command -v chromium)
    else
      tests/node_modules/.bin/playwright install chromium
    fi
  fi
  export CHROMIUM
}
