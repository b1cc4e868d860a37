# shellcheck shell=bash disable=SC2154,SC2034
# The .deb installs and plays in a minimal Debian. Needs root.
# shellcheck source=scripts/lib/desktop.sh
source "$root/scripts/lib/desktop.sh"
# shellcheck source=scripts/lib/debian_root.sh
source "$root/scripts/lib/debian_root.sh"

package=$("$root/scripts/package" linux | grep '\.deb$')
make_debian_root
cp "$package" "$scratch/root/tmp/"
install_in_debian_root "/tmp/${package##*/}"

[[ $(echo a1 a2 b1 b2 | in_debian_root crosshatch-cli bot tictactoe) == c1 ]] ||
    fail "crosshatch-cli missed a win"
[[ $(echo START 15 | in_debian_root pbrain-crosshatch) == OK ]] ||
    fail "pbrain-crosshatch did not start"
game=(in_debian_root crosshatch)
open_desktop
play_by_mouse tictactoe
play_by_mouse gomoku
