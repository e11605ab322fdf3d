# shellcheck shell=sh
# What the archives share. `./run dist SYSTEM` runs SYSTEM.sh, with `root` and `build` set.
set -eu
: "${root:?}" "${build:?}"

# shellcheck source=support/packages.sh
. "$root/support/packages.sh"
# shellcheck disable=SC2034 # for the scripts that source this
cores=$(getconf _NPROCESSORS_ONLN)
sources=$build/sources

# The studio, and with it the sources of the libraries.
prepare() {
    RINGPROOF_BUILD=$build "$root/run" studio >&2
}

# Makes the folder anew, with all that is the same on every system.
stage() {
    rm -rf "$1"
    mkdir -p "$1/licences" "$1/include" "$1/schemas"
    cp -R "$root/README.md" "$root/docs" "$root/examples" "$root/samples" "$1"
    rm -rf "$1/samples/draw" "$1/samples/CMakeLists.txt"
    cp "$root/include/ringproof.h" "$1/include"
    cp "$root"/packaging/*.schema.json "$1/schemas"
    cp "$build/studio/index.html" "$1/studio.html"
    cp "$root/LICENSE" "$1/licences/ringproof.txt"
    cp /usr/share/doc/libstb-dev/copyright "$1/licences/stb.txt"
    cp "$sources/versions.txt" "$1/licences"
    while read -r name _; do
        cp "$sources/$name/debian/copyright" "$1/licences/$name.txt"
    done <"$sources/versions.txt"
    # Those files refer to these.
    for name in LGPL-2.1 LGPL-3 GPL-2 GPL-3; do
        cp "/usr/share/common-licenses/$name" "$1/licences/$name.txt"
    done
    cmake -DFILES="$(find "$1" -name '*.md' -printf '%p;')" -P "$root/packaging/drop_dead_links.cmake"
}
