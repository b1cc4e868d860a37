# shellcheck shell=bash disable=SC2154
# The window's tests pass with sdl2-compat. The argument is the folder of its libraries.

[[ ${1:-} == /* && -f $1/libSDL2-2.0.so.0 && -f $1/libSDL3.so.0 ]] ||
    fail "give the full path of a folder with sdl2-compat's libSDL2-2.0.so.0 and libSDL3.so.0"
require "${game_needs[@]}" cmocka
configure build -DCROSSHATCH_TESTS=ON
build build

LD_LIBRARY_PATH=$1 ldd "$root/build/crosshatch" >libraries
grep -qF "$1/libSDL2-2.0.so.0" libraries || fail "the game does not take the SDL2 in $1"
unset DISPLAY WAYLAND_DISPLAY
ctest=$(command -v ctest)
LD_LIBRARY_PATH=$1 "$ctest" --test-dir "$root/build/tests/window" --parallel "$cores" \
    --output-on-failure --no-tests=error
