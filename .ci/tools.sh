# Helpers that the scripts in this folder share. Written for Debian and Ubuntu.

windows=x86_64-pc-windows-gnu
macos=aarch64-apple-darwin
arm=aarch64-unknown-linux-gnu

# A display, a driver for it, OpenGL, and a font for Chinese.
display_packages=(xvfb xauth xdotool xclip libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6
                  libgl1 libegl1 libgl1-mesa-dri fonts-wqy-microhei)

install_packages() {
    dpkg --status "$@" >/dev/null 2>&1 && return
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
}

# cross_cargo TARGET COMMAND [ARGUMENT...] runs cargo for another platform. Where rustup cannot add
# the target, a toolchain from conda-forge builds the standard library from its sources.
cross_cargo() {
    local target=$1 command=$2
    shift 2
    if timeout 300 rustup target add "$target" >/dev/null 2>&1; then
        cargo "$command" --locked --target "$target" "$@"
        return
    fi
    local tools=${XDG_CACHE_HOME:-$HOME/.cache}/queens-ci/rust-1.95
    [ -x "$tools/bin/cargo" ] ||
        micromamba create --yes --quiet --prefix "$tools" -c conda-forge rust=1.95 rust-src=1.95
    # Its own folder keeps the two toolchains from rebuilding each other's build scripts.
    PATH=$tools/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_BUILD_BUILD_DIR=target/cross \
        cargo "$command" --locked -Zbuild-std=std,panic_unwind --target "$target" "$@"
}

with_display() {
    xvfb-run --auto-servernum --server-args='-screen 0 1366x768x24 -noreset' "$@"
}
