# shellcheck shell=bash disable=SC2154
# scripts/test passes from a clone of HEAD, in a Debian with only git. Needs root.
# Arguments go to scripts/test.
# shellcheck source=scripts/lib/debian_root.sh
source "$root/scripts/lib/debian_root.sh"

require git
make_debian_root
install_in_debian_root git
git clone --quiet --bare --no-local "$root" "$scratch/root/srv/crosshatch.git"
in_debian_root git clone --quiet file:///srv/crosshatch.git /root/crosshatch
in_debian_root /root/crosshatch/scripts/test "$@"
