# shellcheck shell=bash
# Finds or installs what the other scripts need. They source it from the project's root.

# Outside the checkout, so that every clone shares one copy.
cache="${XDG_CACHE_HOME:-$HOME/.cache}/game-world"
export PATH="$cache/tools/bin:$PATH:$cache/extras/bin"

rust_version=1.96.0
# Trunk.toml pins the same two.
trunk_version=0.21.14
binaryen_version=121

say() { echo "$*" >&2; }

has() { command -v "$1" >/dev/null; }

version_of() { "$1" --version 2>/dev/null | cut -d ' ' -f 2; }

die() {
  say "$*"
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
  say "Installing the system packages $*."
  ${as_root[@]+"${as_root[@]}"} sh -c "apt-get update -qq && apt-get install -y -qq --no-install-recommends $*" >/dev/null
}

# Enough to run the Rust tests.
need_cargo() {
  has cargo || need_wasm_target
}

# Enough to check the code for the browser.
need_wasm_target() {
  has_wasm_target && return
  say "Installing Rust for WebAssembly."
  if has micromamba; then
    conda_install tools "rust=$rust_version" "rust-std-wasm32-unknown-unknown=$rust_version"
  elif has rustup; then
    rustup target add wasm32-unknown-unknown
  else
    die "Install Rust with rustup, or install micromamba, and run this again."
  fi
}

# download PROGRAM URL, of a .tar.gz or a .zip. Fails where that cannot be had, or does not run.
download() {
  local folder
  folder=$(mktemp -d)
  mkdir -p "$cache/tools/bin"
  if curl --fail --silent --location --connect-timeout 10 --output "$folder/archive" "$2"; then
    case "$2" in
      *.zip) unzip -q "$folder/archive" -d "$folder" ;;
      *) tar -xzf "$folder/archive" -C "$folder" ;;
    esac
    find "$folder" -type f \( -name "$1" -o -name "$1.exe" \) -exec mv {} "$cache/tools/bin/" \;
  fi
  rm -r "$folder"
  hash -r
  "$cache/tools/bin/$1" --version >/dev/null 2>&1
}

# This machine, as the makers of Trunk and wasm-bindgen name their builds for it.
release_target() {
  rustc --print host-tuple | sed 's/x86_64-unknown-linux-gnu/x86_64-unknown-linux-musl/'
}

install_trunk() {
  local archive
  archive="trunk-$(release_target).tar.gz"
  case "$archive" in *windows*) archive="${archive%.tar.gz}.zip" ;; esac
  say "Installing Trunk $trunk_version."
  if has micromamba; then
    conda_install tools "trunk=$trunk_version" "binaryen=$binaryen_version"
  elif ! download trunk "https://github.com/trunk-rs/trunk/releases/download/v$trunk_version/$archive"; then
    say "No ready-built Trunk could be had, so it is being compiled. That takes several minutes, once."
    # Its lock file holds a libdeflate that GCC 16 cannot compile.
    cargo install --quiet --force trunk --version "$trunk_version" --root "$cache/tools"
  fi
}

# It has to be the very version that is in Cargo.lock.
need_wasm_bindgen() {
  local version
  version=$(cargo pkgid wasm-bindgen | sed 's/.*[@#]//')
  is_right() { [ "$(version_of wasm-bindgen)" = "$version" ]; }
  is_right && return
  say "Installing wasm-bindgen $version."
  download wasm-bindgen \
    "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$version/wasm-bindgen-$version-$(release_target).tar.gz" &&
    is_right && return
  say "No ready-built wasm-bindgen could be had, so it is being compiled. That takes a few minutes, once."
  cargo install --quiet --force wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$cache/tools"
}

# Everything that builds the site.
need_trunk() {
  need_wasm_target
  [ "$(version_of trunk)" = "$trunk_version" ] || install_trunk
  cargo fetch --locked --quiet
  need_wasm_bindgen
  # Otherwise Trunk fetches wasm-opt itself.
  if [ -x "$cache/tools/bin/wasm-opt" ]; then export TRUNK_OFFLINE=true; fi
  [ -d target/wasm32-unknown-unknown/small ] || say "The first build compiles every library, in a few minutes."

  # Panic messages would otherwise publish the path of the builder's home folder.
  local sources flags=""
  for sources in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
    case "$sources" in *" "*) ;; *) flags+=" --remap-path-prefix=$sources=" ;; esac
  done
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="$flags"
  export TRUNK_SKIP_VERSION_CHECK=true
  # Trunk refuses the usual NO_COLOR=1.
  if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi
}

# Builds dist/, and has scripts/stamp sign a second copy in target/tested with the tests' own settings.
build_for_tests() {
  STAMP_FOR_TESTS=1 scripts/build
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

has_new_node() {
  has npm && [ "$(node --print 'parseInt(process.versions.node)')" -ge 20 ]
}

# Playwright needs Node 20, and Debian 12 has 18.
need_node() {
  if ! has_new_node; then
    if has micromamba; then conda_install tools nodejs=22; else apt_install npm || true; fi
    has_new_node || die "The tests need Node 20 or later. Install it, or install micromamba, and run this again."
  fi
  if [ ! tests/node_modules/.package-lock.json -nt tests/package-lock.json ]; then
    npm ci --prefix tests --silent
  fi
}

find_chromium() {
  command -v chromium-headless-shell || command -v google-chrome || command -v chromium
}

# Sets CHROMIUM, or leaves it empty for Playwright's own copy.
need_chromium() {
  need_node
  if [ -z "${CHROMIUM:-}" ] && ! CHROMIUM=$(find_chromium); then
    if apt_install chromium-headless-shell fonts-dejavu-core; then
      CHROMIUM=$(find_chromium)
    else
      tests/node_modules/.bin/playwright install chromium
    fi
  fi
  export CHROMIUM
}

has_webkit() { has WebKitWebDriver && has xvfb-run && has xauth; }

want_webkit() {
  has_webkit || apt_install webkit2gtk-driver xvfb xauth
}

# Sets FIREFOX.
want_firefox() {
  export FIREFOX
  FIREFOX="${FIREFOX:-$(command -v firefox-esr || command -v firefox)}" && return
  apt_install firefox-esr && FIREFOX=$(command -v firefox-esr)
}
