# shellcheck shell=bash disable=SC2154
# The desktop entry, AppStream data, file type and manual pages are right, as installed.

require desktop-file-validate appstreamcli update-mime-database mandoc "${game_needs[@]}"
configure build
build build
cmake --install "$root/build" --prefix "$scratch" >install.log

desktop-file-validate share/applications/*.desktop
appstreamcli validate --no-net share/metainfo/*.xml
XDG_DATA_HOME=$scratch/share update-mime-database share/mime
grep -q 'x-crosshatch-record:\*\.xh$' share/mime/globs2 || fail "there is no type for .xh files"

# Each page names every flag and verb of its program's --help.
for program in bin/*; do
    gzip -dc "share/man/man6/${program##*/}.6.gz" >page.6
    mandoc -T lint -W warning page.6
    sed 's/\\f.//g; s/\\-/-/g' page.6 >page
    "$program" --help | sed -En '/^Games:/q; s/^  ([-a-z]+) .*/\1/p' >words
    [[ -s words ]] || fail "$program --help lists nothing"
    while read -r word; do
        grep -qwe "$word" page || fail "the manual page of ${program##*/} lacks $word"
    done <words
done
