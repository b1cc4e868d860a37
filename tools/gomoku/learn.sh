#!/bin/sh
# Learns Gomoku weights from nothing but self-play. Each generation plays games on two cores, fits
# a network to the latest games, and keeps it if it wins a match against the best so far.
# It starts from FOLDER/start.inc if there is one, and otherwise from the fixed evaluation.
# Run it again to go on where it stopped. The best weights end up in FOLDER/best.inc.
set -eu

if [ $# -lt 3 ]; then
    echo "Usage: $0 GOMOKU_LAB FOLDER GENERATIONS [GAMES_A_GENERATION [SEED]]" >&2
    exit 2
fi
lab=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
generations=$3 games=${4:-20000} seed=${5:-1}
nodes=2500
remembered=4 # generations whose games are fitted
refit_rate=2000
mkdir -p "$2"
cd "$2"

play() {
    player="weights=$2,nodes=$nodes"
    "$lab" selfplay "$player" "games-$1-a.txt" --games $((games / 2)) --seed $((round_seed + 1)) &
    other=$!
    trap 'kill "$other"' EXIT
    "$lab" selfplay "$player" "games-$1-b.txt" --games $((games / 2)) --seed $((round_seed + 2))
    wait "$other"
    trap - EXIT
}

fit() {
    generation=$1 start=$2
    set --
    earlier=$generation
    while [ "$earlier" -gt 0 ] && [ "$earlier" -gt $((generation - remembered)) ]; do
        set -- "$@" "games-$earlier-a.txt" "games-$earlier-b.txt"
        earlier=$((earlier - 1))
    done
    if [ "$start" = fixed ]; then
        set -- "$@" --rate 4000
    else
        set -- "$@" --rate "$refit_rate" --from "$start"
    fi
    "$lab" train "weights-$generation.inc" "$@" --seed "$round_seed"
}

# Prints the weights that the next generation starts from.
judge() {
    status=0
    "$lab" match "weights=weights-$1.inc,nodes=$nodes" "weights=$2,nodes=$nodes" \
        --games $((games / 2)) --gain 10 --seed $((round_seed + 3)) >&2 || status=$?
    case $status in
    0) echo "weights-$1.inc" ;;
    3) echo "$2" ;;
    *) exit "$status" ;;
    esac
}

best=fixed
[ ! -f start.inc ] || best=start.inc
number=1
while [ "$number" -le "$generations" ]; do
    if [ ! -s "verdict-$number" ]; then
        echo "generation $number, from $best" >&2
        round_seed=$((seed * 1000 + number * 4))
        play "$number" "$best"
        fit "$number" "$best"
        judge "$number" "$best" >"verdict-$number"
    fi
    best=$(cat "verdict-$number")
    number=$((number + 1))
done
[ "$best" = fixed ] || cp "$best" best.inc
echo "best: $best"
