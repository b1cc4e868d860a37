# shellcheck shell=bash disable=SC2154
# The engine searches alike on the first x86-64 and on arm64, under emulation. Needs zig.

require qemu-x86_64 zig "${engine_needs[@]}"
configure build -DCROSSHATCH_WINDOW=OFF
build build --target crosshatch-cli
CC="zig cc -target aarch64-linux-musl" configure build-checks/processors/arm64 \
    -DCROSSHATCH_WINDOW=OFF -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
build build-checks/processors/arm64 --target crosshatch-cli

# What the command's program does in each game, without the times that it took.
behaviour() {
    "$@" bench | grep -Eo '^(nodes:? [0-9]+|[0-9]+ nodes)' | sed -n 1p
    echo 'e5 ?' | "$@" analyze buzz --seed 1
    echo 'e5~ f6*' | "$@" analyze battleship --seed 1
}

behaviour "$root/build/crosshatch-cli" >native
# Opteron_G1 has nothing beyond SSE2 and SSE3.
behaviour qemu-x86_64 -cpu Opteron_G1 "$root/build/crosshatch-cli" >oldest 2>qemu.log
behaviour qemu-aarch64 -cpu cortex-a53 arm64/crosshatch-cli >arm
diff native oldest
diff native arm
say "all three: $(sed -n 1p native)"
