#!/usr/bin/env python3
"""Times `bestplay tree` on large trees, beside pygambit only reading, and prints Markdown tables.

Run it with a Python that has pygambit. It also checks that pygambit loads what bestplay exports,
and exits with status 1 if a target is missed.
"""

import argparse
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from timing import RELEASE_BINARY, Run, print_header, print_row, race, run

EXAMPLES = Path(__file__).resolve().parent.parent / "examples/trees"
MAX_MIB = 500
MIN_SPEEDUP = 10
# Ten times the nodes may take this many times as long; quadratic time would take 100.
MAX_GROWTH = 20
ROUNDS = 3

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
    Shape("chain", 1_000_000, (10_000,), lambda _: 0, 1_000_000),
    Shape("chain, all ties", 1_000_000, (), lambda _: 0, 1),
    Shape("bushy", 500_000, (10_000, 30_000), lambda rest: rest // 2, 1_000_000),
    Shape("bushy, many ties", 500_000, (), lambda rest: rest // 2, 3),
]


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
    """Writes a tree of a shape."""
    with path.open("w", encoding="ascii") as file:
        file.writelines(efg_lines(shape, decisions))


def solve(binary: Path, path: Path) -> Run:
    """The quickest of a few runs that read, solve and explain a tree."""
    return race([[binary, "tree", path]], ROUNDS)[0]


def peer_seconds(path: Path) -> float:
    """The CPU time that pygambit takes to read a file."""
    return float(run([sys.executable, "-c", PEER, path]).output)


def measure_scale(binary: Path, path: Path) -> Iterator[str]:
    """Prints time and memory at two sizes of each shape, and yields the targets missed."""
    print_header("Tree", "Nodes", "CPU s", "ns per node", "Peak MiB")
    for shape in SHAPES:
        runs = []
        for decisions in (shape.largest // 10, shape.largest):
            write_tree(path, shape, decisions)
            ours, nodes = solve(binary, path), 2 * decisions + 1
            runs.append(ours)
            figures = f"{ours.cpu:.3f}", round(ours.cpu / nodes * 1e9), round(ours.peak_mib)
            print_row([shape.name, f"{nodes:,}", *figures])
        small, large = runs
        if large.peak_mib >= MAX_MIB:
            yield f"{shape.name} takes {large.peak_mib:.0f} MiB"
        if large.cpu > MAX_GROWTH * small.cpu:
            yield f"{shape.name} takes more than linear time"


def measure_peer(binary: Path, path: Path) -> Iterator[str]:
    """Prints both sides' times, and yields the targets missed."""
    peer = f"pygambit {metadata.version('pygambit')}"
    print_header("Tree", "Nodes", "bestplay reads and solves, s", f"{peer} reads, s", "Ratio")
    for shape in SHAPES:
        for decisions in shape.compared:
            write_tree(path, shape, decisions)
            ours = solve(binary, path).cpu
            theirs = min(peer_seconds(path) for _ in range(ROUNDS))
            figures = f"{ours:.4f}", f"{theirs:.2f}", round(theirs / ours)
            print_row([shape.name, f"{2 * decisions + 1:,}", *figures])
            if theirs < MIN_SPEEDUP * ours:
                yield f"{shape.name} is only {theirs / ours:.1f} times as fast as pygambit"


def check_exports(binary: Path, path: Path) -> None:
    """Stops the script unless pygambit loads the story and every example as they are exported."""
    for source in [[], *([example] for example in sorted(EXAMPLES.iterdir()))]:
        run([binary, "tree", *source, "--export-efg", path])
        peer_seconds(path)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bestplay", type=Path, default=RELEASE_BINARY)
    parser.add_argument("--no-peer", action="store_true", help="measure bestplay alone")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tree.efg")
        missed = list(measure_scale(args.bestplay, path))
        if not args.no_peer:
            missed += measure_peer(args.bestplay, path)
            check_exports(args.bestplay, path)
    for target in missed:
        print(f"missed: {target}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
