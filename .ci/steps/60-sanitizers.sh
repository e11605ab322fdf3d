#!/bin/sh
# The tests pass under AddressSanitizer and UndefinedBehaviorSanitizer
. .ci/common.sh

sanitized=build-ci/sanitized
install_packages libopenmpi-dev openmpi-bin iproute2
# -g1 is enough for file names and lines in a stack trace, and compiles sooner than -g.
# gold links each test sooner than ld does.
configure "$sanitized" -DRINGPROOF_SANITIZE=ON -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS_DEBUG='-O1 -g1' -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=gold
# These are slow, and are about accuracy. test_svg and the other tests of art run here.
RINGPROOF_BUILD=$PWD/$sanitized ./run test \
    --exclude-regex 'test_svg_puzzles|test_doors_and_gaps|test_export_svg'
