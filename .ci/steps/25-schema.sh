#!/bin/sh
# The JSON Schema agrees with the loader and the samples
. .ci/common.sh

install_packages python3 python3-jsonschema python3-yaml
build_strict ringproof
# Debian's modules are for Debian's Python, which need not be first on the PATH.
/usr/bin/python3 packaging/test_schema.py "$strict/ringproof"
