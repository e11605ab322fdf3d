#!/bin/sh
# The benchmark's peers agree with ringproof
. .ci/common.sh

install_packages python3 gringo spin time
build_strict bench
PYTHONPATH=bench python3 -m driver --build "$strict" --only peers --runs 1 --sample 64 \
    samples/small-map.yaml samples/vault/vault.yaml samples/keys.yaml samples/linked.yaml \
    bench/riding.yaml >/dev/null
