#!/bin/sh
# The HTML report and the studio work in Chromium
. .ci/common.sh

install_packages chromium
build_strict ringproof studio_module
build_studio
RINGPROOF=$strict/ringproof STUDIO=$strict/studio/index.html node --test web/tests/*.test.js
