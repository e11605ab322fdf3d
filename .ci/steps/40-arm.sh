#!/bin/sh
# The raster builds for Arm
. .ci/common.sh

# Of the libraries it needs only GMP's header, and this machine's copy describes the same 64 bits.
install_build_packages
install_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross
sources -path './rasterizer/*.c' | xargs -0 -n 1 -P "$cores" aarch64-linux-gnu-gcc -std=c11 -O1 \
    -D_XOPEN_SOURCE=700 -Wall -Wextra -Wpedantic -Werror -fopenmp -I. -Iinclude \
    -idirafter "/usr/include/$(gcc -print-multiarch)" -c -o /dev/null
