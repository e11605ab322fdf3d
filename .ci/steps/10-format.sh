#!/bin/sh
# C and C++ are formatted
. .ci/common.sh

install_packages clang-format
sources -name '*.[ch]' -o -name '*.cpp' | xargs -0 clang-format --dry-run --Werror
