# shellcheck shell=bash disable=SC2154,SC2034
# The tarball plays from any folder, with the source tree out of sight. Needs root.
# shellcheck source=scripts/lib/desktop.sh
source "$root/scripts/lib/desktop.sh"

tarball=$("$root/scripts/package" linux | grep '\.tar\.gz$')
folder=$(mktemp -d --tmpdir 'Zoë и 名.XXXX')
tar -xzf "$tarball" -C "$folder" --strip-components=1
ln -s bin/crosshatch "$folder/link"

# An empty folder is mounted over the source tree, for the game alone.
# shellcheck disable=SC2016 # the inner shell expands these
game=(unshare --mount sh -c 'mount -t tmpfs none "$0" && cd / && exec "$@"' "$root"
    "$folder/link" --data-dir "$folder/data")
open_desktop
play_by_mouse tictactoe
play_by_mouse battleship
rm -r "$folder"
