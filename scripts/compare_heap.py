#!/usr/bin/env python3
"""Time `bestplay heap` beside the students' Python template and print a Markdown table.

Both sides solve every position of each game, and must agree on the solutions of
questions 19-21 and on how many positions are lost. The template takes about 3 GiB.
"""

import argparse
import json
import sys
from dataclasses import dataclass
from pathlib import Path

from timing import RELEASE_BINARY, print_header, print_row, race, run

TEMPLATE = """
import json
from functools import lru_cache

def moves(p):
    {moves}

@lru_cache(None)
def game(p):
    if {over}:
        return 0
    results = [game(q) for q in moves(p)]
    losing = [r for r in results if r <= 0]
    return 1 - max(losing) if losing else -max(results)

found, lost = {{-1: [], 2: [], -2: []}}, 0
for p in {starts}:
    result = game(p)
    lost += result < 0
    if result in found:
        found[result].append(p)
print(json.dumps([[sorted(found[r]) for r in (-1, 2, -2)], lost]), flush=True)
__import__("os")._exit(0)  # freeing the cache is not part of solving
"""


@dataclass
class Game:
    """One game, as our flags and as the template."""

    title: str
    positions: int
    flags: list[str]
    template: str


def games(one: int, two: int) -> list[Game]:
    """The two games, ending at these sums."""
    return [
        Game(
            f"+1, +3, ×2 to {one:,}",
            one - 1,
            ["--moves", "+1,+3,*2", "--end", f">={one}"],
            TEMPLATE.format(
                moves="return p + 1, p + 3, p * 2",
                over=f"p >= {one}",
                starts=f"range({one - 1}, 0, -1)",
            ),
        ),
        Game(
            f"two heaps, +1, ×2 to a sum of {two:,}",
            (two - 1) * (two - 2) // 2,
            ["--moves", "+1,*2", "--end", f">={two}", "--start", "K,S"],
            TEMPLATE.format(
                moves="a, b = p; return (a + 1, b), (a, b + 1), (a * 2, b), (a, b * 2)",
                over=f"sum(p) >= {two}",
                starts=f"((a, b) for a in range({two - 2}, 0, -1)"
                f" for b in range({two - 1} - a, 0, -1))",
            ),
        ),
    ]


def compare(binary: Path, game: Game, rounds: int) -> None:
    """Print one row of the table."""
    command = [str(binary), "heap", "--jobs", "1", *game.flags]
    ours = race([[*command, "--json"]], rounds)[0]
    count = run([*command, "--when", "second wins", "--answer", "count", "--lang=en"])
    template = run([sys.executable, "-c", game.template])
    solutions, lost = json.loads(template.output)
    if [answer["solutions"] for answer in json.loads(ours.output)["answers"]] != solutions:
        sys.exit(f"{game.title}: the solutions differ")
    if f"Answer: {lost}\n" not in count.output:
        sys.exit(f"{game.title}: the numbers of lost positions differ")
    times = [f"{ours.cpu:.3f}", f"{template.cpu:.1f}", f"{template.cpu / ours.cpu:.0f}"]
    memory = [f"{ours.peak_mib:.0f}", f"{4 * game.positions / 2**20 + 16:.0f}"]
    print_row([game.title, f"{game.positions:,}", *times, *memory])


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bestplay", type=Path, default=RELEASE_BINARY)
    parser.add_argument("--one-heap", type=int, default=20_000_000, metavar="SUM")
    parser.add_argument("--two-heaps", type=int, default=2000, metavar="SUM")
    parser.add_argument("--rounds", type=int, default=5, help="runs of bestplay")
    args = parser.parse_args()
    times = ["CPU s", "Template CPU s", "Times as fast"]
    print_header("Game", "Positions", *times, "Peak MiB", "Allowed MiB")
    for game in games(args.one_heap, args.two_heaps):
        compare(args.bestplay, game, args.rounds)


if __name__ == "__main__":
    main()
