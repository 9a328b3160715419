#!/usr/bin/env python3
"""Time `bestplay heap` beside the students' Python template and print a Markdown table.

Both sides solve every position of each game, and must agree on the solutions of
questions 19-21 and on how many positions are lost. Needs Unix, for the CPU time
and peak memory of a child process. The template takes about 3 GiB.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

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
MIB = 1 << 20


@dataclass
class Game:
    """One game, as our flags and as the template."""

    title: str
    positions: int
    flags: list[str]
    template: str


@dataclass
class Run:
    """What a program printed and what it cost."""

    output: str
    seconds: float
    peak_bytes: int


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


def run(command: list[str]) -> Run:
    """Run a command to its end."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        output = child.stdout.read() if child.stdout else ""
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != 0:
        sys.exit(f"{command[0]} failed with status {child.returncode}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit)


def compare(binary: Path, game: Game, repeats: int) -> str:
    """One row of the table."""
    command = [str(binary), "heap", "--jobs", "1", *game.flags]
    runs = [run([*command, "--json"]) for _ in range(repeats)]
    count = run([*command, "--when", "second wins", "--answer", "count", "--lang=en"])
    template = run([sys.executable, "-c", game.template])
    solutions, lost = json.loads(template.output)
    answers = json.loads(runs[0].output)["answers"]
    if [answer["solutions"] for answer in answers] != solutions:
        sys.exit(f"{game.title}: the solutions differ")
    if f"Answer: {lost}\n" not in count.output:
        sys.exit(f"{game.title}: the numbers of lost positions differ")
    seconds = statistics.median(each.seconds for each in runs)
    cells = [
        game.title,
        f"{game.positions:,}",
        f"{template.seconds:.1f} s, {template.peak_bytes / MIB:.0f} MiB",
        f"{seconds:.3f} s, {max(each.peak_bytes for each in runs) / MIB:.0f} MiB",
        f"{template.seconds / seconds:.0f}×",
        f"{4 * game.positions / MIB + 16:.0f} MiB",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default="target/release/bestplay")
    parser.add_argument("--one-heap", type=int, default=20_000_000, metavar="SUM")
    parser.add_argument("--two-heaps", type=int, default=2000, metavar="SUM")
    parser.add_argument("--repeats", type=int, default=5, help="runs of bestplay")
    args = parser.parse_args()
    print("| Game | Positions | Template | bestplay | Ratio | 4 B a position + 16 MiB |")
    print("|---|---:|---:|---:|---:|---:|")
    for game in games(args.one_heap, args.two_heaps):
        print(compare(args.binary, game, args.repeats), flush=True)


if __name__ == "__main__":
    main()
