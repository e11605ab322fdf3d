#!/bin/sh
# The parsers survive a short run of libFuzzer
. .ci/common.sh

fuzz=build-ci/fuzz
install_packages clang libclang-rt-dev libomp-dev
configure "$fuzz" -DCMAKE_C_COMPILER=clang -DRINGPROOF_FUZZ=ON -DBUILD_TESTING=OFF
cmake --build "$fuzz" --parallel "$cores" --target fuzz_puzzle fuzz_picture fuzz_witsaff \
    fuzz_baseline

# New inputs go to the first folder, which starts empty so that every run is alike.
run_fuzzer() {
    rm -rf "$fuzz/corpus"
    mkdir "$fuzz/corpus"
    "$fuzz/tests/fuzz/$1" -seed=1 -runs=20000 -verbosity=0 -artifact_prefix="$fuzz/" \
        "$fuzz/corpus" "$2"
}

run_fuzzer fuzz_puzzle tests/fuzz/puzzles
run_fuzzer fuzz_picture tests/pictures
run_fuzzer fuzz_witsaff samples/logic
run_fuzzer fuzz_baseline tests/fuzz/reports
