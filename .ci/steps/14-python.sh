#!/bin/sh
# Python passes flake8 and mypy
. .ci/common.sh

install_packages python3 flake8 mypy python3-typeshed
(cd bench && flake8 driver && mypy driver)
flake8 --config bench/setup.cfg packaging .ci
/usr/bin/mypy --config-file bench/setup.cfg .ci/check_layout.py
/usr/bin/mypy --config-file bench/setup.cfg packaging # Debian's, which sees Debian's stubs
