#!/bin/sh
# The HTML report passes tsc and eslint, and works in Chromium
. .ci/common.sh

install_packages nodejs node-typescript eslint chromium chromium-driver python3-selenium flake8 mypy
build_strict ringproof

tsc --project web
# Debian's modules must be found by a Node.js that is not Debian's, too.
NODE_PATH=/usr/share/nodejs:/usr/lib/nodejs eslint --format unix web
flake8 --config bench/setup.cfg tests/web
mypy --config-file bench/setup.cfg --follow-imports skip --ignore-missing-imports tests/web
# Debian's own Python is the one that sees python3-selenium.
RINGPROOF=$strict/ringproof /usr/bin/python3 -B -m unittest discover tests/web
