#!/bin/sh
# The tutorial, the CI recipes, the GitHub Action and the hook work, and so do the links in the docs
. .ci/common.sh

install_packages git pre-commit python3-yaml python3-typeshed flake8 mypy
build_strict ringproof

flake8 --config bench/setup.cfg tests/recipes
mypy --config-file bench/setup.cfg tests/recipes
# Debian's own Python is the one that sees python3-yaml.
RINGPROOF=$strict/ringproof /usr/bin/python3 -B -m unittest discover tests/recipes
