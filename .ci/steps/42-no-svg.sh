#!/bin/sh
# A build without librsvg works, and refuses SVG
. .ci/common.sh

plain=build-ci/no-svg
configure "$plain" -DRINGPROOF_SVG=OFF -DRINGPROOF_WERROR=ON -DCMAKE_BUILD_TYPE=Debug
cmake --build "$plain" --parallel "$cores" --target ringproof test_svg
"$plain/tests/test_svg"
