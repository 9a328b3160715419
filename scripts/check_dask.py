#!/usr/bin/env python3
"""Runs `bench` and a proof on a local Dask cluster of two worker processes, and loses a worker
half-way. Run it where the package and dask[distributed] are installed."""

import os
import signal
import sys
import tempfile
from pathlib import Path

from distributed import Client, LocalCluster

import bestplay

GAMES = ["mastermind:4x3-6", "bulls:3x8", "bulls:4x7"]
PROVED = "mastermind:4x7"


def lowest_or_die(marker: Path, caller: int) -> bestplay.Named:
    """A strategy that kills the first worker that plays it half-way through the games."""

    def guess(situation: bestplay.Situation) -> str:
        is_due = situation.game == "mastermind:4x6" and len(situation.turns) == 3
        if is_due and os.getpid() != caller and not marker.exists():
            marker.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return situation.candidates[0]

    return bestplay.Named("lowest", guess)


def require(holds: bool, claim: str) -> None:
    print(f"{'ok' if holds else 'FAILED'}: {claim}")
    if not holds:
        sys.exit(1)


def main() -> None:
    options = {"host": "127.0.0.1", "dashboard_address": None}
    with (
        tempfile.TemporaryDirectory() as scratch,
        LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **options) as cluster,
        Client(cluster) as client,
    ):
        folder, executor = Path(scratch), client.get_executor()
        marker = folder / "killed"
        strategies: list[str | bestplay.Named] = ["random", "entropy", "optimal"]
        strategies.append(lowest_or_die(marker, os.getpid()))
        local = bestplay.bench(GAMES, strategies, chomp="6x6")
        for claim in ("bench gives the same rows when a worker is killed", "and when none is"):
            spread = bestplay.bench(GAMES, strategies, chomp="6x6", executor=executor)
            tables = ("codes", "histogram", "chomp", "matches")
            same = all(getattr(spread, name) == getattr(local, name) != [] for name in tables)
            require(same and marker.exists(), claim)

        client.wait_for_workers(2)
        alone = bestplay.optimal(PROVED, save=folder / "alone.txt")
        shared = bestplay.optimal(PROVED, save=folder / "shared.txt", executor=executor)
        trees = {(folder / name).read_text() for name in ("alone.txt", "shared.txt")}
        same = shared.total_guesses == alone.total_guesses and len(trees) == 1
        require(same, f"the proof of {PROVED} gives the same total and tree")


if __name__ == "__main__":
    main()
