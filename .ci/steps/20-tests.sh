#!/bin/sh
# The tests pass, built with warnings as errors
. .ci/common.sh

install_packages iproute2
configure_strict
RINGPROOF_BUILD=$PWD/$strict ./run test
# CMake leaves ringproof-mpi and its test out when it finds no MPI.
ctest --test-dir "$strict" --show-only | grep -q test_mpi
# Likewise SVG, without librsvg.
ctest --test-dir "$strict" --show-only | grep -q test_svg_puzzles
