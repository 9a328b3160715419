#!/usr/bin/env python3
"""Times the code-guessing strategies beside mmstrat, and prints a Markdown table."""

import argparse
import tempfile
from functools import cache
from pathlib import Path
from statistics import median

from timing import RELEASE_BINARY, print_header, print_row, race, run

# Our names for games and strategies, and mmstrat's.
GAMES = {
    "mastermind:5x8": "p5c8r",
    "bulls:5x10": "p5c10n",
    "mastermind:4x7": "p4c7r",
    "bulls:4x10": "p4c10n",
}
SCORED = {
    "minimax": "minmax",
    "expected-size": "minavg",
    "entropy": "entropy",
    "most-parts": "parts",
}
LARGE = ["mastermind:5x8", "bulls:5x10"]
SOLVABLE = ["mastermind:4x7", "bulls:4x10"]


@cache
def peer_seconds(mmstrat: Path, game: str, strategy: str, rounds: int) -> float:
    """The CPU time of mmstrat's quickest run."""
    return race([[mmstrat, "-r", GAMES[game], "-s", strategy, "-S", "-q"]], rounds)[0].cpu


def compare(bestplay: Path, game: str, strategy: str, rounds: int, peer: float) -> None:
    """Prints one row, from runs on one and two threads that take turns."""
    with tempfile.TemporaryDirectory() as scratch:
        # Unlike bench, check --update plays every secret without drawing charts.
        command = [str(bestplay), "check", "--update", "--baseline", f"{scratch}/baseline.csv"]
        command += ["--game", game, "--strategy", strategy, "--jobs"]
        pairs = [(run([*command, "1"]), run([*command, "2"])) for _ in range(rounds)]
    cpu = min(one.cpu for one, _ in pairs)
    # The machine's speed drifts, so each run is set against its neighbour.
    threads = median(one.wall / two.wall for one, two in pairs)
    mib = max(each.peak_mib for pair in pairs for each in pair)
    times = [f"{figure:.2f}" for figure in (cpu, peer, peer / cpu, threads)]
    print_row([f"`{game}`", f"`{strategy}`", *times, f"{mib:.0f}"])


def main() -> None:
    parts = ["scored", "optimal", "smart"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mmstrat", type=Path, help="mmstrat's binary")
    parser.add_argument("--bestplay", type=Path, default=RELEASE_BINARY)
    parser.add_argument("--only", choices=parts, action="append")
    args = parser.parse_args()
    parts = args.only or parts

    columns = ["CPU s", "mmstrat CPU s", "Times as fast", "2 threads / 1", "Peak MiB"]
    print_header("Game", "Strategy", *columns)
    if "scored" in parts:
        for game in LARGE:
            for strategy, theirs in SCORED.items():
                peer = peer_seconds(args.mmstrat, game, theirs, 3)
                compare(args.bestplay, game, strategy, 31, peer)
    if "optimal" in parts:
        for game in SOLVABLE:
            peer = peer_seconds(args.mmstrat, game, "optimal", 1)
            compare(args.bestplay, game, "optimal", 7, peer)
    if "smart" in parts:
        # mmstrat has nothing like smart, so one heuristic is the yardstick for all.
        yardstick = peer_seconds(args.mmstrat, "mastermind:5x8", "entropy", 3)
        for game in ["bulls:4x10", *LARGE]:
            compare(args.bestplay, game, "smart", 1, yardstick)


if __name__ == "__main__":
    main()
