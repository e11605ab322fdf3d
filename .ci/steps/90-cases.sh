#!/bin/sh
# Cases with known answers, if they lie beside the checkout
. .ci/common.sh

shared=../shared
needs_shared cases
needs_shared reading
needs_shared play
install_packages python3 python3-yaml
build_strict ringproof
# Each leaves a core idle for much of its time, so the longest runs beside the others.
python3 "$shared/check_cases.py" "$strict/ringproof" "$shared/cases/maps" "$shared/cases/art" \
    "$shared/cases/public" "$shared/cases/scale" "$shared/cases/play" &
cases=$!
status=0
python3 "$shared/check_play.py" "$strict/ringproof" || status=1
# Debian's own Python is the one that sees python3-yaml.
/usr/bin/python3 "$shared/check_reading.py" "$strict/ringproof" || status=1
wait "$cases" || status=1
exit "$status"
