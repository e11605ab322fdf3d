#!/bin/sh
# PngSuite reads as its references do, if it lies beside the checkout
. .ci/common.sh

suite=../shared/cases/pngsuite
if [ -d "$suite/rgba8" ]; then
    build_strict compare_pictures
    "$strict/tests/compare_pictures" "$suite/rgba8" "$suite"/*.png
fi
