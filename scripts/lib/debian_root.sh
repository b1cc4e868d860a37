# shellcheck shell=bash disable=SC2154 # the check sets root and scratch
# A minimal Debian 12 in $scratch/root, from the archive that this system uses or DEBIAN_MIRROR.

debian_mirror() {
    # shellcheck disable=SC2016 # apt fills in this field
    apt-get indextargets --format '$(REPO_URI)' 'Identifier: Packages' 'Label: Debian' | sed -n 1p
}

# An untouched copy is kept for the next check.
make_debian_root() {
    local pristine=$root/build-checks/debian-root mirror=${DEBIAN_MIRROR:-$(debian_mirror)}
    [[ $(id -u) == 0 ]] || fail "this check needs root, for debootstrap and chroot"
    require debootstrap
    if [[ ! -d $pristine ]]; then
        say "making a minimal Debian"
        debootstrap --variant=minbase bookworm "$scratch/new" ${mirror:+"$mirror"} \
            >"$scratch/debootstrap.log" || fail "see $scratch/debootstrap.log"
        mv "$scratch/new" "$pristine"
    fi
    cp -a "$pristine" "$scratch/root"
}

# Runs a command there, with only the variables that it needs. The mount ends with the command.
in_debian_root() {
    local name kept=()
    for name in DISPLAY http_proxy CMAKE_BUILD_PARALLEL_LEVEL ${!SDL_*}; do
        kept+=(${!name:+"$name=${!name}"})
    done
    unshare --pid --kill-child --mount-proc="$scratch/root/proc" chroot "$scratch/root" \
        env -i HOME=/root PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "${kept[@]}" "$@"
}

install_in_debian_root() {
    in_debian_root apt-get update -q >"$scratch/apt.log" 2>&1
    in_debian_root apt-get install -y -q --no-install-recommends "$@" >>"$scratch/apt.log" 2>&1 ||
        fail "$* did not install; see $scratch/apt.log"
}
