#!/bin/sh
# The odds of Witsaff's example dungeon are exact, if it lies beside the checkout
. .ci/common.sh

dungeon=../shared/cases/logic/dungeon.witsaff
needs_shared cases/logic/dungeon.witsaff
install_packages jq
build_strict ringproof

# expect PLACE LAYOUTS COUNTS [OPTION]...: the place's row, as counts over that many layouts.
expect() {
    place=$1 layouts=$2 counts=$3
    shift 3
    "$strict/ringproof" odds "$dungeon" --goal Treasure --format json "$@" |
        jq -en --arg place "$place" --argjson layouts "$layouts" --argjson counts "$counts" '
            input | .exact and $counts == [.odds[$place] | .["Cash", "Key", "Tool Key", "Tool",
                "Treasure"] * $layouts * 1e6 | round / 1e6]' >/dev/null || {
        echo "The odds of $place are not $counts in $layouts $*" >&2
        exit 1
    }
}

expect 'Torch Room' 600 '[160, 120, 100, 100, 120]'
expect 'Map Room' 600 '[160, 120, 100, 100, 120]'
expect 'Cannon Room' 600 '[480, 160, 200, 200, 160]'
expect 'Beam Room' 600 '[200, 100, 100, 100, 100]'
expect 'Boss Room' 600 '[200, 100, 100, 100, 100]'
expect 'Map Room' 120 '[48, 0, 24, 24, 24]' --seen 'Key @ Torch Room'
