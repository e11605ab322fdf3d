# shellcheck shell=sh
# Keeps mpirun to this machine. A script that sources this is started again, with its arguments.

# Open MPI's launcher listens on every interface, whatever its options say, so it gets a network
# that has only loopback. Set RINGPROOF_PRIVATE_NETWORK=1 to accept the present one instead.
if [ -z "${RINGPROOF_PRIVATE_NETWORK-}" ]; then
    export RINGPROOF_PRIVATE_NETWORK=1 PATH="$PATH:/usr/sbin"
    if ! unshare -rn ip link set lo up; then
        echo "Skipped: cannot make a private network; set RINGPROOF_PRIVATE_NETWORK=1 to do without" >&2
        exit 77
    fi
    exec unshare -rn sh -c 'ip link set lo up && exec sh "$@"' sh "$0" "$@"
fi

# Ranks talk through shared memory, and to the launcher over loopback.
export OMPI_MCA_plm=isolated OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_osc=sm
export OMPI_MCA_btl_vader_single_copy_mechanism=none OMPI_MCA_oob_tcp_if_include=127.0.0.0/8
export OMPI_MCA_if_base_do_not_resolve=1 HWLOC_COMPONENTS=-gl,-opencl
export HYDRA_IFACE=lo UCX_TLS=self,sm
# CI runs as root, on few cores. Open MPI would add words of its own to any status but 0, and wait.
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
export OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_hwloc_base_binding_policy=none
export OMPI_MCA_orte_execute_quiet=1 OMPI_MCA_odls_base_sigkill_timeout=0
