#!/bin/sh
# The Windows zip and the tests work under wine
. .ci/common.sh

install_packages wine wine64 unzip python3 clang-tidy
work=$PWD/build-ci/windows-zip
tests=build-ci/windows

zip=$(RINGPROOF_BUILD=$PWD/$strict ./run dist windows)
rm -rf "$work"
unzip -q "$zip" -d "$work"
unpacked=$work/ringproof-windows-x86_64
check_links "$unpacked"
build_strict ringproof

packaging/libraries/fetch.sh "$strict/sources" cmocka
configure "$tests" -DCMAKE_TOOLCHAIN_FILE="$PWD/packaging/libraries/mingw.cmake" \
    -DRINGPROOF_SOURCES="$PWD/$strict/sources" -DRINGPROOF_WERROR=ON -DRINGPROOF_ASSERT=ON
cmake --build "$tests" --parallel "$cores"
# The tidy step has no flags for these.
sources -path '*/windows/*.c' |
    xargs -0 -n 2 -P "$cores" clang-tidy --quiet -p "$tests" --extra-arg=-fno-caret-diagnostics \
        --extra-arg=-Wno-unused-command-line-argument --extra-arg=-fno-openmp

# wine reads the names of files by the locale. One server for all runs saves a second on each.
export WINEPREFIX="$PWD/build-ci/wine" WINEDEBUG=-all LC_ALL=C.UTF-8
mkdir -p "$WINEPREFIX"
wineserver --persistent=60 || : # it may be there already
# Debian's wine has no preloader, so now and then a randomly placed heap takes an address that
# Windows fixes, and a program fails to start. `setarch -R` places nothing at random.
setarch -R wineboot --init >/dev/null 2>&1

RINGPROOF_WINDOWS=$unpacked RINGPROOF=$strict/ringproof \
    setarch -R python3 -B -m unittest discover tests/windows
(cd "$tests" && setarch -R ctest --output-on-failure --no-tests=error --parallel "$cores")
echo "Skipped, as tests/windows/README.md explains:"
sed -n 's/^\[  SKIPPED \] \([a-z]\)/  \1/p' "$tests/Testing/Temporary/LastTest.log" | sort -u

needs_shared cases
printf '#!/bin/sh\nexec setarch -R wine "%s" "$@"\n' "$unpacked/ringproof.exe" >"$work/ringproof"
chmod +x "$work/ringproof"
python3 ../shared/check_cases.py "$work/ringproof" ../shared/cases/maps ../shared/cases/art \
    ../shared/cases/public
