#!/bin/sh
# The .deb passes lintian, installs, works outside the checkout, and needs no MPI
. .ci/common.sh
. .ci/installed.sh

if [ -z "$(missing_packages ringproof)" ]; then
    echo "This step installs and removes the package ringproof. Remove your copy first." >&2
    exit 1
fi
install_packages dpkg-dev file lintian
build_strict ringproof ringproof_shared ringproof-mpi manual
build_studio
cpack --config "$strict/CPackConfig.cmake" -B "$outside"

needs=$(dpkg-deb --field "$outside"/ringproof_*.deb Depends)
echo "Depends: $needs"
case $needs in *mpi* | *rsvg*) exit 1 ;; esac
echo "$needs" | grep -q libpng
dpkg-deb --field "$outside"/ringproof_*.deb Recommends | grep -q librsvg
dpkg-deb --field "$outside"/ringproof-mpi_*.deb Depends | grep -q mpi
lintian --fail-on error,warning "$outside"/*.deb

trap 'as_root dpkg --purge ringproof; rm -rf "$outside"' EXIT
# Slim images tell dpkg to leave out man pages and docs.
as_root dpkg --path-include='*' --install "$outside"/ringproof_*.deb
check_installed /usr
cmp "$strict/studio/index.html" /usr/share/ringproof/studio/index.html
