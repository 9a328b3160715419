#!/usr/bin/env python3
"""Measure `bestplay tree` on large trees, beside pygambit only reading them.

Run it with a Python that has pygambit, after `cargo build --release`:

    python scripts/compare_trees.py

It prints Markdown tables, checks that pygambit loads what bestplay exports, and exits with
status 1 if a target is missed. It needs a Unix, for the children's resource usage.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MAX_MIB = 500
MIN_SPEEDUP = 10
# Ten times the nodes may take this many times as long; quadratic time would take 100.
MAX_GROWTH = 20
RUNS = 3

# The peer's clock starts after its import, while ours covers the whole process.
PEER = """
import sys, time, pygambit
start = time.process_time()
game = pygambit.read_efg(sys.argv[1])
print(time.process_time() - start)
"""


@dataclass(frozen=True)
class Shape:
    """A family of binary trees."""

    name: str
    largest: int
    """The decisions of the largest tree."""
    compared: tuple[int, ...]
    """The decisions of the trees that pygambit reads too."""
    left: Callable[[int], int]
    """How many of the decisions below a node follow its first move."""
    payoffs: int
    """Payoffs are drawn from this many values: the fewer, the more ties."""


SHAPES = [
    Shape("chain", 1_000_000, (5_000,), lambda _: 0, 1_000_000),
    Shape("chain, all ties", 1_000_000, (), lambda _: 0, 1),
    Shape("bushy", 500_000, (5_000, 15_000), lambda rest: rest // 2, 1_000_000),
    Shape("bushy, many ties", 500_000, (), lambda rest: rest // 2, 3),
]


@dataclass(frozen=True)
class Usage:
    """What one process took."""

    seconds: float
    mib: float


def efg_lines(shape: Shape, decisions: int) -> Iterator[str]:
    """The lines of a tree in Gambit's format."""
    dice = random.Random(1)
    yield 'EFG 2 R "" { "A" "B" }\n""\n'
    pending = [(decisions, 0)]
    leaves, sets = 0, [0, 0]
    while pending:
        size, player = pending.pop()
        if size == 0:
            leaves += 1
            a, b = dice.randrange(shape.payoffs), dice.randrange(shape.payoffs)
            yield f't "" {leaves} "" {{ {a}, {b} }}\n'
        else:
            sets[player] += 1
            left = shape.left(size - 1)
            pending += [(size - 1 - left, 1 - player), (left, 1 - player)]
            yield f'p "" {player + 1} {sets[player]} "" {{ "left" "right" }} 0\n'


def write_tree(path: Path, shape: Shape, decisions: int) -> None:
    """Write a tree of a shape."""
    with path.open("w", encoding="ascii") as file:
        file.writelines(efg_lines(shape, decisions))


def solve_once(binary: Path, path: Path) -> Usage:
    """Read and solve a tree, and print its strategies as JSON."""
    command = [str(binary), "tree", "--json", str(path)]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != 0:
        raise subprocess.CalledProcessError(child.returncode, command)
    unit = 1 if sys.platform == "darwin" else 1024
    return Usage(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 2**20)


def solve(binary: Path, path: Path) -> Usage:
    """The fastest of a few runs."""
    return min((solve_once(binary, path) for _ in range(RUNS)), key=lambda run: run.seconds)


def peer_seconds(path: Path) -> float:
    """The CPU time that pygambit takes to read a file."""
    return float(subprocess.check_output([sys.executable, "-c", PEER, str(path)], text=True))


def measure_scale(binary: Path, path: Path) -> Iterator[str]:
    """Print time and memory at two sizes of each shape, and yield the targets missed."""
    print("| Tree | Nodes | CPU seconds | ns per node | Peak MiB |\n|---|--:|--:|--:|--:|")
    for shape in SHAPES:
        runs = []
        for decisions in (shape.largest // 10, shape.largest):
            write_tree(path, shape, decisions)
            run, nodes = solve(binary, path), 2 * decisions + 1
            runs.append(run)
            print(
                f"| {shape.name} | {nodes:,} | {run.seconds:.3f} "
                f"| {run.seconds / nodes * 1e9:.0f} | {run.mib:.0f} |"
            )
        small, large = runs
        if large.mib >= MAX_MIB:
            yield f"{shape.name} takes {large.mib:.0f} MiB"
        if large.seconds > MAX_GROWTH * small.seconds:
            yield f"{shape.name} takes more than linear time"


def measure_peer(binary: Path, path: Path) -> Iterator[str]:
    """Print both sides' times, and yield the targets missed."""
    peer = f"pygambit {metadata.version('pygambit')}"
    print(f"\n| Tree | Nodes | bestplay reads and solves, s | {peer} reads, s | Ratio |")
    print("|---|--:|--:|--:|--:|")
    for shape in SHAPES:
        for decisions in shape.compared:
            write_tree(path, shape, decisions)
            ours = solve(binary, path).seconds
            theirs = min(peer_seconds(path) for _ in range(RUNS))
            print(
                f"| {shape.name} | {2 * decisions + 1:,} | {ours:.4f} | {theirs:.2f} "
                f"| {theirs / ours:.0f} |"
            )
            if theirs < MIN_SPEEDUP * ours:
                yield f"{shape.name} is only {theirs / ours:.1f} times as fast as pygambit"


def check_exports(binary: Path, path: Path) -> None:
    """Fail unless pygambit loads the story and every example, as bestplay exports them."""
    examples = [[str(example)] for example in sorted((ROOT / "examples/trees").iterdir())]
    for source in [[], *examples]:
        subprocess.check_output([str(binary), "tree", *source, "--export-efg", str(path)])
        peer_seconds(path)


def main() -> int:
    """Run every measurement."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/bestplay")
    parser.add_argument("--no-peer", action="store_true", help="measure bestplay alone")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tree.efg")
        missed = list(measure_scale(args.binary, path))
        if not args.no_peer:
            missed += measure_peer(args.binary, path)
            check_exports(args.binary, path)
    for target in missed:
        print(f"missed: {target}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
