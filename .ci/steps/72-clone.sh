#!/bin/sh
# A fresh clone builds and installs, and the installation works without it
. .ci/common.sh
. .ci/installed.sh

install_packages git
# A repository of its own, so that changes not yet committed are checked too.
origin=$outside/origin.git
git init --quiet --bare --initial-branch=main "$origin"
git --git-dir="$origin" --work-tree=. add --all
git --git-dir="$origin" --work-tree=. -c user.name=CI -c user.email=ci@localhost \
    commit --quiet --no-gpg-sign --message=Snapshot

clone=$outside/clone
git clone --quiet "file://$origin" "$clone"
# As a release, but unoptimised, which compiles sooner. The strict build checks the optimised code.
CMAKE_BUILD_TYPE=None CFLAGS=-DNDEBUG "$clone/run" --version
cmake -S "$clone" -B "$clone/build" --log-level=WARNING -DBUILD_TESTING=OFF
cmake --build "$clone/build" --parallel "$cores"
cmake --install "$clone/build" --prefix "$outside/prefix" >/dev/null
rm -rf "$clone"

export PKG_CONFIG_PATH="$outside/prefix/lib/pkgconfig" LD_LIBRARY_PATH="$outside/prefix/lib"
export CMAKE_PREFIX_PATH="$outside/prefix"
check_installed "$outside/prefix"
