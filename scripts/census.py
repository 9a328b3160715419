#!/usr/bin/env python3
"""Make bench-results/census/: every Chomp board with two or more winning openings, within limits.

    python scripts/census.py

It takes a quarter of an hour of CPU time and 12 GiB of memory, and about an hour more to confirm
the finds. Each finished step is kept under target/census/, so a second run goes on from there.
"""

import argparse
import csv
import json
import re
import subprocess
import sys
from collections.abc import Iterable, Sequence
from itertools import accumulate
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
REFERENCE = ROOT / "crates/engine/tests/data/chomp-counts.csv"
BOARD_COLUMNS = ["rows", "cols", "positions", "losing_positions", "winning_moves"]

Board = tuple[int, int]
Row = dict[str, str]

BOXES: list[Board] = [
    *[(4, 2000), (5, 500), (6, 230), (7, 150), (8, 95), (9, 68), (10, 53), (11, 44), (12, 37)],
    *[(13, 33), (14, 29), (20, 20), (15, 26), (16, 24), (17, 22), (18, 21)],
]
# The boxes that earlier tables of openings cover.
PUBLISHED: list[Board] = [(4, 300), (5, 150), (7, 110), (8, 60), (9, 55), (10, 45), (20, 20)]


def widest(boxes: Iterable[Board], rows: int) -> int:
    """The most columns that these boxes cover for a board of so many rows."""
    return max((box[1] for box in boxes if box[0] >= rows), default=0)


def read_boards(path: Path) -> dict[Board, Row]:
    """The rows of a CSV file about boards."""
    with path.open(newline="", encoding="utf-8") as file:
        return {(int(row["rows"]), int(row["cols"])): row for row in csv.DictReader(file)}


def write_rows(path: Path, columns: Sequence[str], rows: Iterable[Row]) -> None:
    """Replace a CSV file in one step."""
    draft = path.with_suffix(".tmp")
    with draft.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, columns, lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    draft.replace(path)


def chomp(binary: Path, board: Board, flags: Sequence[str], kept: Path) -> None:
    """Run `bestplay chomp` and keep its JSON, unless an earlier run has."""
    if not kept.exists():
        command = [str(binary), "chomp", f"{board[0]}x{board[1]}", *flags]
        print(*command[1:], flush=True)
        kept.write_bytes(subprocess.check_output([*command, "--json"]))


def survey(binary: Path, work: Path) -> dict[Board, Row]:
    """Every board within the boxes. Boxes must agree with each other and with published counts."""
    boards: dict[Board, Row] = {}
    for box in BOXES:
        table = work / f"{box[0]}x{box[1]}.csv"
        chomp(binary, box, ["--all", "--csv", str(table)], table.with_suffix(".json"))
        for board, row in read_boards(table).items():
            if boards.setdefault(board, row) != row:
                sys.exit(f"{table} disagrees with another box about {board}")
    for board, row in read_boards(REFERENCE).items():
        if board in boards and boards[board]["losing_positions"] != row["losing_positions"]:
            sys.exit(f"the count of losing positions of {board} is not the published one")
    return boards


def sieve_size(board: Board, bites: str) -> int:
    """The shapes that a confirmation visits: those within the union of what the bites leave."""
    cells = [(int(row), int(col)) for row, col in re.findall(r"r(\d+)c(\d+)", bites)]
    # The ways to fill the rows from here up, with this row at most so long.
    fills = [1] * (board[1] + 1)
    for row in range(board[0], 0, -1):
        longest = max(board[1] if row < first else col - 1 for first, col in cells)
        fills = list(accumulate(fills[: longest + 1] + [0] * (board[1] - longest)))
    return fills[-1]


def is_confirmed(binary: Path, work: Path, board: Board) -> bool:
    """Whether the plain sieve agrees. If it does not, bestplay fails and so does the census."""
    kept = work / f"confirm-{board[0]}x{board[1]}.json"
    chomp(binary, board, ["--confirm"], kept)
    return bool(json.loads(kept.read_bytes())["confirmed"])


def main() -> None:
    """Search, confirm, and write the tables and the chart."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--bestplay", type=Path, help="the binary [default: a release build]")
    parser.add_argument("--out", type=Path, default=ROOT / "bench-results/census")
    parser.add_argument("--work", type=Path, default=ROOT / "target/census")
    parser.add_argument(
        "--confirm-up-to",
        type=float,
        default=1e11,
        metavar="SHAPES",
        help="confirm the new finds whose sieve has at most so many shapes [default: %(default)g]",
    )
    args = parser.parse_args()
    if args.bestplay is None:
        subprocess.run(["cargo", "build", "--release", "-p", "bestplay"], cwd=ROOT, check=True)
    binary = args.bestplay or ROOT / "target/release/bestplay"
    for folder in (args.out, args.work):
        folder.mkdir(parents=True, exist_ok=True)

    boards = survey(binary, args.work)
    finds = {
        board: row
        for board, row in sorted(boards.items())
        if board[0] <= board[1] and len(row["winning_moves"].split()) > 1
    }
    for board, row in sorted(finds.items(), key=lambda find: int(find[1]["positions"])):
        is_new = board[1] > widest(PUBLISHED, board[0])
        row["openings"] = str(len(row["winning_moves"].split()))
        row["new"] = "yes" if is_new else "no"
        if is_new:
            is_small = sieve_size(board, row["winning_moves"]) <= args.confirm_up_to
            confirmed = is_small and is_confirmed(binary, args.work, board)
            row["confirmed"] = "yes" if confirmed else "no"
    columns = [*BOARD_COLUMNS, "openings", "new", "confirmed"]
    write_rows(args.out / "openings.csv", columns, finds.values())

    heights = range(4, max(rows for rows, _ in BOXES) + 1)
    limits = (
        boards[rows, widest(BOXES, rows)] | {"published_cols": str(widest(PUBLISHED, rows))}
        for rows in heights
    )
    write_rows(args.out / "limits.csv", [*BOARD_COLUMNS, "published_cols"], limits)

    draw = ["cargo", "run", "-p", "bestplay-harness", "--example", "census_chart"]
    subprocess.run([*draw, str(args.out.resolve())], cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
