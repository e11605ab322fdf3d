#!/bin/sh
# C and C++ pass clang-tidy
. .ci/common.sh

# libomp-dev has the omp.h that clang-tidy can read.
install_packages clang-tidy libomp-dev
configure_strict

# Without carets, the count of warnings hidden in system headers is not printed.
tidy() {
    xargs -0 -n 4 -P "$cores" clang-tidy --quiet -p "$strict" \
        --extra-arg=-fno-caret-diagnostics "$@"
}

# The analyzer follows a thirtieth of its usual paths in each function: all of them take minutes.
sources -name '*.c' ! -path './bench/*' ! -path '*/windows/*' |
    tidy --extra-arg=-Xclang --extra-arg=-analyzer-config \
        --extra-arg=-Xclang --extra-arg=max-nodes=7500
sources -path './bench/*.c' -o -name '*.cpp' | tidy
