#!/bin/sh
# The tests pass under AddressSanitizer and UndefinedBehaviorSanitizer
. .ci/common.sh

sanitized=build-ci/sanitized
install_packages libopenmpi-dev openmpi-bin iproute2
# -g1 is enough for file names and lines in a stack trace, and compiles sooner than -g.
configure "$sanitized" -DRINGPROOF_SANITIZE=ON -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS_DEBUG='-O1 -g1'
RINGPROOF_BUILD=$PWD/$sanitized ./run test
