#!/usr/bin/env bash
# The GitHub Action's second step: turns each line of each input into one argument of the gate.
set -euo pipefail

arguments=(check)
add() {
    local line
    while read -r line; do
        line=${line%$'\r'}
        [[ -z $line ]] || arguments+=("--$1=$line")
    done <<<"$2"
}

add baseline "${INPUT_BASELINE:-}"
add game "${INPUT_GAMES:-}"
add strategy "${INPUT_STRATEGIES:-}"
add bot "${INPUT_BOTS:-}"
add deterministic "${INPUT_DETERMINISTIC:-}"
add saved "${INPUT_SAVED:-}"
add words "${INPUT_WORDS:-}"
add tolerance "${INPUT_TOLERANCE:-}"
add significance "${INPUT_SIGNIFICANCE:-}"
add bot-timeout "${INPUT_BOT_TIMEOUT:-}"
exec bestplay "${arguments[@]}"
