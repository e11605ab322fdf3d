#!/bin/sh
# mpirun, on this machine only.
set -eu
# shellcheck source=cli/mpi/loopback.sh
. "$(dirname -- "$0")/../cli/mpi/loopback.sh"
exec mpirun "$@"
