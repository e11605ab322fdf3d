#!/bin/sh
# A build without librsvg works, and refuses SVG
. .ci/common.sh

# Only two files differ, so the strict build is switched over for the time of this step.
configure_strict
trap configure_strict EXIT
configure "$strict" -DRINGPROOF_SVG=OFF
cmake --build "$strict" --parallel "$cores" --target ringproof test_svg
"$strict/tests/test_svg"
