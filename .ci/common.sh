# shellcheck shell=sh
# What the steps share. They run from the project's root, and each installs what it needs.
set -eu

. support/packages.sh
cores=$(getconf _NPROCESSORS_ONLN)
strict=build-ci/strict

# The project's files that match a `find` test, each ended by a zero byte.
sources() {
    find . \( -path './build*' -o -path ./.git -o -name node_modules \) -prune -o -type f \( "$@" \) -print0
}

# Sets up a build folder, with these CMake options.
configure() {
    install_build_packages
    cmake -S . -G Ninja --log-level=WARNING -B "$@"
}

# One release build of everything, with warnings as errors, serves most steps.
configure_strict() {
    install_packages libopenmpi-dev openmpi-bin g++ libopencv-imgproc-dev
    configure "$strict" -DRINGPROOF_WERROR=ON -DRINGPROOF_ASSERT=ON -DRINGPROOF_BENCH=ON \
        -DRINGPROOF_SVG=ON
}

# Brings these targets of that build up to date.
build_strict() {
    configure_strict
    cmake --build "$strict" --parallel "$cores" --target "$@"
}

# Into that build, so that its package has the page.
build_studio() {
    RINGPROOF_BUILD=$PWD/$strict ./run studio
}

# The docs that were installed or unpacked in this folder have their own links, and no dead ones.
check_links() {
    install_packages python3
    RINGPROOF_DOCS=$1 python3 -B -m unittest discover --quiet -s tests/recipes -p test_links.py
}

# Ends a step as skipped, unless this lies beside the checkout.
needs_shared() {
    [ -e "../shared/$1" ] || {
        echo "There is no ../shared/$1"
        exit 77
    }
}
