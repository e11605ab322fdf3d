#!/bin/sh
# The release's files, commands and functions still work, if its check lies beside the checkout
. .ci/common.sh

needs_shared check_release.py
install_packages python3
build_strict ringproof ringproof_shared
python3 ../shared/check_release.py "$strict"
