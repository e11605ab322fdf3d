#!/bin/sh
# Shell scripts pass shellcheck
. .ci/common.sh

install_packages shellcheck
sources -name run -o -name '*.sh' | xargs -0 shellcheck --external-sources
