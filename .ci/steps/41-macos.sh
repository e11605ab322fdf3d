#!/bin/sh
# The program and the library compile for macOS, without OpenMP
. .ci/common.sh

zig=$PWD/build-ci/zig
if [ ! -x "$zig/bin/zig" ]; then
    command -v micromamba >/dev/null || {
        echo "There is no micromamba, with which to install zig"
        exit 77
    }
    micromamba create -q -y -p "$zig" -c conda-forge zig
fi
install_build_packages
install_packages libopenmpi-dev

# zig has Apple's headers. Those of the libraries are this machine's, and only they are in reach, so
# that none of glibc's can stand in for one that macOS lacks.
headers=build-ci/macos-headers
rm -rf "$headers"
mkdir -p "$headers"
dpkg-query --listfiles libpng-dev libjpeg62-turbo-dev libgif-dev libyaml-dev libjansson-dev \
    libgmp-dev libstb-dev zlib1g-dev | grep '^/usr/include/.*\.h$' | grep -v /libpng | xargs cp -t "$headers"
cp -R /usr/include/libexif /usr/include/unicode "$headers"
cp -L "/usr/lib/$(gcc -print-multiarch)"/openmpi/include/mpi*.h "$headers"
svg=$(pkg-config --cflags-only-I librsvg-2.0 cairo-svg libxml-2.0 | sed 's/-I/-isystem /g')
macos=$(dirname "$(find "$zig" -name TargetConditionals.h)")

# shellcheck disable=SC2086 # one word for each flag
find support puzzles rasterizer solver verifier render items author report cli examples \
    packaging/describe -name '*.c' ! -path '*/windows/*' -print0 |
    xargs -0 -n 1 -P "$cores" "$zig/bin/zig" clang -target aarch64-apple-macos12 -c -o /dev/null -std=c11 \
        -nostdinc -isystem "$macos/../../../include" -isystem "$macos" -isystem "$headers" $svg \
        -I. -Iinclude -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -DRINGPROOF_SVG \
        -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Werror \
        -Wno-unknown-pragmas -Wno-unused-parameter -Wno-unused-variable
