#!/bin/sh
# The recipes of docs/ci.md, the GitHub Action and the pre-commit hook work on the samples
. .ci/common.sh

install_packages git pre-commit python3-yaml python3-typeshed flake8 mypy
build_strict ringproof

flake8 --config bench/setup.cfg tests/recipes
mypy --config-file bench/setup.cfg tests/recipes
# Debian's own Python is the one that sees python3-yaml.
RINGPROOF=$strict/ringproof /usr/bin/python3 -B -m unittest discover tests/recipes
