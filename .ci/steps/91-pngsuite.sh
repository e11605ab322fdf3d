#!/bin/sh
# PngSuite reads as its references do, if it lies beside the checkout
. .ci/common.sh

suite=../shared/cases/pngsuite
needs_shared cases/pngsuite/rgba8
build_strict compare_pictures
"$strict/tests/compare_pictures" "$suite/rgba8" "$suite"/*.png
