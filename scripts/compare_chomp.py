#!/usr/bin/env python3
"""Time `bestplay chomp` beside Dabish's solver, on one and two threads, and as boards grow.

    cargo build --release
    python scripts/compare_chomp.py --peer PATH/TO/chomp

It prints Markdown tables, and exits with status 1 if a target is missed or the answers differ.
The peer takes about five minutes, four of them on 10x42; `--compare 16x16 4x1000` leaves that out.
"""

import argparse
import json
import math
import re
import sys
from functools import cache
from pathlib import Path

from timing import RELEASE_BINARY, Run, print_header, print_row, race, run

MIN_SPEEDUP = {"16x16": 80, "10x42": 40, "3x10000": 2, "4x1000": 2}
LARGE = ["10x42", "18x18"]
MIN_TWO_THREADS = 1.3
MAX_MEMORY_RATIO = 1.25
GROWTH = ["14x14", "15x15", "16x16", "17x17", "18x18", "19x19"]
ROUNDS = 3


def sides(board: str) -> tuple[int, int]:
    """The rows and the columns."""
    rows, cols = board.split("x")
    return int(rows), int(cols)


@cache
def ours(binary: Path, board: str, jobs: int) -> Run:
    """Our quickest run; a board that takes long runs once."""
    rounds = ROUNDS if math.comb(sum(sides(board)), sides(board)[0]) < 2e10 else 1
    return race([[binary, "chomp", board, "--json", "--jobs", str(jobs)]], rounds)[0]


def peer_mib(board: str) -> float:
    """The size of the peer's bitmaps: one for each row but the last, over the rows after it."""
    rows, cols = sides(board)
    return sum(math.comb(cols + rest, rest) for rest in range(1, rows)) / 8 / 2**20


def counts_agree(mine: Run, theirs: Run) -> bool:
    """The peer stops at a board's third winning bite, a little short of the full count."""
    answer = json.loads(mine.output)
    count = re.search(r"\bP=(\d+)", theirs.output)
    missing = answer["losing_positions"] - int(count[1]) if count else -1
    return bool(missing == 0 or (missing > 0 and len(answer["winning_moves"]) >= 3))


def compare(binary: Path, peer: Path, boards: list[str]) -> list[str]:
    """CPU time and memory on one thread, side by side. Returns what fell short."""
    missed = []
    print_header("Board", "Peer, s", "Ours, s", "Times as fast", "Target", "Peer, MiB", "Ours, MiB")
    for board in boards:
        theirs, mine = run([peer, *map(str, sides(board))]), ours(binary, board, 1)
        ratio, target = theirs.cpu / mine.cpu, MIN_SPEEDUP.get(board, 0)
        times = [f"{theirs.cpu:.1f}", f"{mine.cpu:.2f}", f"{ratio:.1f}", target or ""]
        print_row([board, *times, f"{theirs.peak_mib:.0f}", f"{mine.peak_mib:.0f}"])
        if ratio < target:
            missed.append(f"{board} is only {ratio:.1f} times as fast as the peer")
        if not counts_agree(mine, theirs):
            missed.append(f"{board} has another count of losing positions than the peer's")
    return missed


def threads(binary: Path, boards: list[str]) -> list[str]:
    """Wall time on one and two threads, and the larger of their peaks. Returns what fell short."""
    missed = []
    print_header("Board", "1 thread, s", "2 threads, s", "Ratio", "MiB", "Peer's bitmaps, MiB")
    for board in boards:
        one, two = ours(binary, board, 1), ours(binary, board, 2)
        ratio, mib = one.wall / two.wall, max(one.peak_mib, two.peak_mib)
        times = (f"{figure:.2f}" for figure in (one.wall, two.wall, ratio))
        print_row([board, *times, f"{mib:.0f}", f"{peer_mib(board):.0f}"])
        if board in LARGE and ratio < MIN_TWO_THREADS:
            missed.append(f"two threads are only {ratio:.2f} times as fast as one on {board}")
        if board in LARGE and mib > MAX_MEMORY_RATIO * peer_mib(board):
            missed.append(f"{board} takes {mib:.0f} MiB")
    return missed


def growth(binary: Path, boards: list[str]) -> None:
    """CPU time and memory on one thread, in all and for each position."""
    print_header("Board", "Positions", "CPU, s", "ns a position", "MiB", "Bits a position")
    for board in boards:
        mine = ours(binary, board, 1)
        positions = json.loads(mine.output)["positions"]
        time = [f"{mine.cpu:.2f}", f"{mine.cpu * 1e9 / positions:.2f}"]
        memory = [f"{mine.peak_mib:.0f}", f"{mine.peak_mib * 2**23 / positions:.2f}"]
        print_row([board, f"{positions:,}", *time, *memory])


def main() -> None:
    """Print each table that has boards."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--peer", type=Path, help="its binary; without one, only ours is timed")
    parser.add_argument("--bestplay", type=Path, default=RELEASE_BINARY)
    for table, boards in (("compare", list(MIN_SPEEDUP)), ("threads", LARGE), ("growth", GROWTH)):
        help_text = f"the boards of this table, or none [default: {' '.join(boards)}]"
        parser.add_argument(f"--{table}", nargs="*", default=boards, metavar="RxC", help=help_text)
    args = parser.parse_args()

    missed, binary = [], args.bestplay.resolve()
    if args.peer and args.compare:
        missed += compare(binary, args.peer.resolve(), args.compare)
    if args.threads:
        missed += threads(binary, args.threads)
    if args.growth:
        growth(binary, args.growth)
    sys.exit("\n".join(missed) or None)


if __name__ == "__main__":
    main()
