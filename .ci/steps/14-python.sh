#!/bin/sh
# Python passes flake8 and mypy
. .ci/common.sh

install_packages python3 flake8 mypy
(cd bench && flake8 driver && mypy driver)
