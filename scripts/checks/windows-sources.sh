# shellcheck shell=bash disable=SC2154
# The sources compile for Windows. Arguments go to CMake.
# shellcheck source=scripts/lib/foreign_sources.sh
source "$root/scripts/lib/foreign_sources.sh"

require x86_64-w64-mingw32-gcc
make_stand_ins
compile_objects windows -DCMAKE_TOOLCHAIN_FILE="$root/cmake/MinGW.cmake" "$@"
