#!/bin/sh
# The archive for Linux works with nothing beside it, and agrees with the ordinary build
. .ci/common.sh
. .ci/installed.sh

build_strict ringproof
ordinary=$PWD/$strict/ringproof
RINGPROOF_BUILD=$PWD/$strict ./run dist linux
name=ringproof-linux-$(uname -m)
tar --extract --file "$strict/dist/$name.tar.gz" --directory "$outside"
test "$(ls "$outside")" = "$name"
check_links "$outside/$name"
cp tests/pictures/* "$outside/$name"
cd "$outside/$name"

# With the unpacked folder as the root, there is no C library, loader, /proc, /dev or /tmp.
alone() {
    as_root env OMP_DISPLAY_AFFINITY="${show_threads:-false}" OMP_AFFINITY_FORMAT='thread %n' \
        chroot --userspec="$(id -u):$(id -g)" . /ringproof "$@"
}

# Between them, these have PNG, text maps, keys, play and both verdicts.
for puzzle in garden/garden vault/vault ink/ink small-map linked keys ferry; do
    wanted=0 status=0
    "$ordinary" verify "samples/$puzzle.yaml" >ordinary.txt || wanted=$?
    alone verify "samples/$puzzle.yaml" >alone.txt || status=$?
    grep -q '^PASS\|^FAIL' alone.txt
    diff ordinary.txt alone.txt
    test "$status" = "$wanted"
done
expect 0 '' alone fix samples/garden/garden.yaml -o fixed
expect 0 PASS alone verify fixed/garden.yaml
expect 0 '' alone generate --plan samples/plan.yaml --seed 7 -o maze.yaml
expect 0 PASS "$ordinary" verify maze.yaml

# The decoders are compiled with settings of our own.
for picture in *.jpg *.gif *.bmp *.tga; do
    echo "{ringproof: 2, image: $picture, floor: {color: '#ffffff', tolerance: 40},
          center: [16, 8], goal: [19, 11], rings: [{positions: 4, radii: [0, 8]}]}" >picture.yaml
    expect 0 '' "$ordinary" render picture.yaml -o ordinary.png
    expect 0 '' alone render picture.yaml -o alone.png
    cmp ordinary.png alone.png
done

echo '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"/>' >ring.svg
expect 2 SVG alone init ring.svg --positions 8 -o drawn.yaml

# libgomp names each thread that it starts.
show_threads=true
expect 1 'thread 1' alone verify samples/garden/garden.yaml --threads 2
