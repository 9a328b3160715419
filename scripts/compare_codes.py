#!/usr/bin/env python3
"""Times the code-guessing strategies beside mmstrat, and prints Markdown tables."""

import argparse
import tempfile
from pathlib import Path

from timing import RELEASE_BINARY, Run, print_header, print_row, race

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


class Comparison:
    """Builds both sides' commands and prints one row for each pair."""

    def __init__(self, bestplay: Path, mmstrat: Path, scratch: Path, rounds: int) -> None:
        self.bestplay = bestplay
        self.mmstrat = mmstrat
        self.baseline = scratch / "baseline.csv"
        self.rounds = rounds

    def ours(self, game: str, strategy: str, jobs: int) -> list[str | Path]:
        # Unlike bench, check --update plays every secret without drawing charts.
        selection = ["--game", game, "--strategy", strategy, "--jobs", str(jobs)]
        return [self.bestplay, "check", "--update", "--baseline", self.baseline, *selection]

    def theirs(self, game: str, strategy: str) -> list[str | Path]:
        return [self.mmstrat, "-r", GAMES[game], "-s", strategy, "-S", "-q"]

    def scored(self, game: str, strategy: str) -> None:
        commands = [self.ours(game, strategy, jobs) for jobs in (1, 2)]
        one, two, peer = race([*commands, self.theirs(game, SCORED[strategy])], self.rounds)
        report(game, strategy, one, two, peer)

    def searched(self, game: str, strategy: str, peer: list[str | Path], rounds: int) -> None:
        one, two = race([self.ours(game, strategy, jobs) for jobs in (1, 2)], rounds)
        report(game, strategy, one, two, race([peer], 1)[0])


def report(game: str, strategy: str, one: Run, two: Run, peer: Run) -> None:
    times = [f"{one.cpu:.2f}", f"{peer.cpu:.2f}", f"{peer.cpu / one.cpu:.2f}"]
    ours = [f"{one.wall / two.wall:.2f}", f"{max(one.peak_mib, two.peak_mib):.0f}"]
    print_row([f"`{game}`", f"`{strategy}`", *times, *ours])


def main() -> None:
    parts = ["scored", "optimal", "smart"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mmstrat", type=Path, help="mmstrat's binary")
    parser.add_argument("--bestplay", type=Path, default=RELEASE_BINARY)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--rounds", type=int, default=3, help="runs of each quick command")
    args = parser.parse_args()
    parts = args.only or parts

    columns = ["CPU s", "mmstrat CPU s", "Times as fast", "2 threads / 1", "Peak MiB"]
    print_header("Game", "Strategy", *columns)
    with tempfile.TemporaryDirectory() as scratch:
        comparison = Comparison(args.bestplay, args.mmstrat, Path(scratch), args.rounds)
        if "scored" in parts:
            for game in LARGE:
                for strategy in SCORED:
                    comparison.scored(game, strategy)
        if "optimal" in parts:
            for game in SOLVABLE:
                peer = comparison.theirs(game, "optimal")
                comparison.searched(game, "optimal", peer, args.rounds)
        if "smart" in parts:
            # mmstrat has nothing like smart, so one heuristic run is the yardstick for all.
            yardstick = comparison.theirs("mastermind:5x8", "entropy")
            for game in ["bulls:4x10", *LARGE]:
                comparison.searched(game, "smart", yardstick, 1)


if __name__ == "__main__":
    main()
