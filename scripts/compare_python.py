#!/usr/bin/env python3
"""Times a scoring rule in Python beside the trivial bot. Run it where the package is installed."""

import shlex
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import numpy as np
from timing import print_header, print_row

import bestplay

GAME = "bulls:4x10"
ROUNDS = 7
BOT = shlex.join([sys.executable, str(Path(__file__).parent.parent / "examples/bot.py")])


def expected_size(situation: bestplay.Situation) -> str:
    """The built-in strategy, with its tie-break: a candidate, then the lowest code."""
    if len(situation.candidates) <= 2:
        return situation.candidates[0]
    sizes = situation.part_sizes()
    left = np.einsum("ij,ij->i", sizes, sizes)
    return situation.guesses[int((2 * left - situation.is_candidate()).argmin())]


def three_lines(situation: bestplay.Situation) -> str:
    """The same, as the README has it."""
    left = (situation.part_sizes() ** 2).sum(axis=1)
    return situation.guesses[int((2 * left - situation.is_candidate()).argmin())]


def main() -> None:
    runs: dict[str, Callable[[], bestplay.Results]] = {
        "`examples/bot.py`": lambda: bestplay.bench(
            GAME, "bot:lowest", bots={"lowest": BOT}, deterministic="lowest"
        ),
        "`expected-size` in three lines": lambda: bestplay.bench(GAME, three_lines),
        "The same with `einsum`, skipping pairs": lambda: bestplay.bench(GAME, expected_size),
    }
    seconds: dict[str, list[float]] = {name: [] for name in runs}
    totals = {}
    # They take turns, so that noise falls on all alike.
    for _ in range(ROUNDS):
        for name, run in runs.items():
            started = time.perf_counter()
            totals[name] = run().codes[0]["total_guesses"]
            seconds[name].append(time.perf_counter() - started)
    bot = median(next(iter(seconds.values())))
    print_header("Strategy", "Total", "Seconds", "Times the bot's")
    for name, times in seconds.items():
        print_row([name, totals[name], f"{median(times):.2f}", f"{median(times) / bot:.1f}"])


if __name__ == "__main__":
    main()
