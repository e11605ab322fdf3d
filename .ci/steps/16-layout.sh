#!/bin/sh
# Includes run one way, and have no cycles
. .ci/common.sh

install_packages python3
python3 .ci/check_layout.py

# refuses WORDS FILE LINE: the check says those words of a tree in which the file has that line.
refuses() {
    tree=$(mktemp -d)
    mkdir -p "$tree/support" "$tree/solver"
    echo '#include "support/a.h"' >"$tree/support/b.c"
    echo "$3" >"$tree/$2"
    said=$(python3 .ci/check_layout.py "$tree") && said=
    rm -r "$tree"
    echo "$said" | grep -q "$1" || {
        echo "The check lets $3 into $2" >&2
        exit 1
    }
}

refuses 'later folder' support/a.c '#include "report/page.h"'
refuses 'stay apart' solver/a.c '#include "rasterizer/raster.h"'
refuses 'each other' support/a.c '#include "support/b.h"'
refuses 'platform' solver/a.c '#include <unistd.h>'
refuses 'platform' solver/a.c '#include <windows.h>'
refuses 'puzzles/' solver/a.c 'puzzle->has_maps'
