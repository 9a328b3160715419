#!/usr/bin/env python3
"""Times this build beside a build of the released commit, and prints Markdown tables.

    cargo build --release
    python3 scripts/compare_release.py PATH/TO/RELEASED/bestplay [SECTION ...]

It exits with status 1 if a target is missed or the two builds answer differently. The sections,
with about how long each takes on one AVX2 core, which is mostly the release's time:

    scored     the four scored strategies on mastermind:6x8          4 min
    optima     the optima of three large games                       3 min
    codes      the other code games of docs/performance.md           4 min
    chomp      its Chomp boards                                      2 min
    heaps      its heap games                                        2 s
    trees      its payoff trees                                      30 s
    threads    memory and two threads on mastermind:8x5, ours alone  2 min
    published  ours alone, beside times published for an RTX 4090    1 min
"""

import argparse
import csv
import json
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import compare_chomp
import compare_codes
import compare_heap
import compare_trees
from timing import RELEASE_BINARY, Run, print_header, print_row, run

OPENINGS = Path(__file__).resolve().parent.parent / "crates/strategies/tests/data/code-openings.csv"
PUBLISHED = [f"mastermind:{size}" for size in ("5x8", "6x7", "6x8", "7x6", "8x5", "6x9")]
# The published means look rounded twice, to five places and then to four.
ROUNDING = 5.5e-5
# "No slower" allows for this much noise.
NO_SLOWER = 0.9
MAX_MIB = 500
MIN_TWO_THREADS = 1.7
# A pair of short commands is run again, until it has taken this many seconds or rounds.
REPEAT_SECONDS, MAX_ROUNDS = 3, 9


@dataclass(frozen=True)
class Work:
    """The arguments of a command, and how to read the answer on which both builds must agree."""

    title: str
    arguments: Sequence[str | Path]
    answer: Callable[[Run], object]


@dataclass(frozen=True)
class Bench:
    """The two binaries, and a folder for their files."""

    released: Path
    ours: Path
    scratch: Path

    def play(self, game: str, strategy: str) -> Work:
        """Unlike bench, check --update plays every secret without drawing charts."""
        baseline = self.scratch / "baseline.csv"

        def take_total(_: Run) -> int:
            [row] = csv.DictReader(baseline.read_text(encoding="utf-8").splitlines())
            baseline.unlink()
            return int(row["total_guesses"])

        selection = ["--game", game, "--strategy", strategy]
        arguments = ["check", "--update", "--baseline", str(baseline), *selection]
        return Work(f"`{strategy}` on `{game}`", arguments, take_total)

    def compare(self, works: Iterator[Work], target: float) -> Iterator[str]:
        """Prints the quickest run of each build, which take turns, and yields what fell short."""
        print_header("Work", "Release CPU s", "CPU s", "Times as fast", "Release MiB", "MiB")
        for work in works:
            runs: tuple[list[Run], list[Run]] = ([], [])
            answers = []
            while len(runs[0]) < MAX_ROUNDS and sum(it.cpu for it in runs[0]) < REPEAT_SECONDS:
                for binary, own in zip((self.released, self.ours), runs, strict=True):
                    timed, answer = perform(binary, work, jobs=1)
                    own.append(timed)
                    answers.append(answer)
            old, new = (min(own, key=lambda it: it.cpu) for own in runs)
            ratio = old.cpu / new.cpu
            times = f"{old.cpu:.3f}", f"{new.cpu:.3f}", f"{ratio:.2f}"
            print_row([work.title, *times, round(old.peak_mib), round(new.peak_mib)])
            if ratio < target:
                yield f"{work.title} is only {ratio:.2f} times as fast as the release"
            if any(answer != answers[0] for answer in answers):
                yield f"{work.title} has another answer than the release's"


def perform(binary: Path, work: Work, jobs: int) -> tuple[Run, object]:
    """One run and its answer."""
    timed = run([binary, "--jobs", str(jobs), *work.arguments])
    return timed, work.answer(timed)


def keys(*names: str) -> Callable[[Run], object]:
    """Reads these keys of a command's JSON."""
    return lambda timed: [json.loads(timed.output)[name] for name in names]


def scored(bench: Bench) -> Iterator[str]:
    return bench.compare((bench.play("mastermind:6x8", it) for it in compare_codes.SCORED), 5)


def optima(bench: Bench) -> Iterator[str]:
    games = "mastermind:4x9", "bulls:5x8", "mastermind:5x6"
    return bench.compare((bench.play(game, "optimal") for game in games), 3)


def codes(bench: Bench) -> Iterator[str]:
    pairs = [(game, strategy) for game in compare_codes.LARGE for strategy in compare_codes.SCORED]
    pairs += [(game, "optimal") for game in compare_codes.SOLVABLE]
    pairs += [(game, "smart") for game in ("bulls:4x10", *compare_codes.LARGE)]
    return bench.compare((bench.play(*pair) for pair in pairs), NO_SLOWER)


def chomp(bench: Bench) -> Iterator[str]:
    boards = dict.fromkeys([*compare_chomp.MIN_SPEEDUP, *compare_chomp.GROWTH[1:]])
    answer = keys("losing_positions", "winning_moves")
    works = (Work(f"Chomp {board}", ["chomp", board, "--json"], answer) for board in boards)
    return bench.compare(works, NO_SLOWER)


def heaps(bench: Bench) -> Iterator[str]:
    def solutions(timed: Run) -> object:
        return [answer["solutions"] for answer in json.loads(timed.output)["answers"]]

    games = compare_heap.games(20_000_000, 2000)
    works = (Work(game.title, ["heap", *game.flags, "--json"], solutions) for game in games)
    return bench.compare(works, NO_SLOWER)


def trees(bench: Bench) -> Iterator[str]:
    def works() -> Iterator[Work]:
        path = bench.scratch / "tree.efg"
        for shape in compare_trees.SHAPES:
            compare_trees.write_tree(path, shape, shape.largest)
            title = f"{shape.name}, {2 * shape.largest + 1:,} nodes"
            yield Work(title, ["tree", path, "--lang=en"], lambda timed: timed.output)

    return bench.compare(works(), NO_SLOWER)


def threads(bench: Bench) -> Iterator[str]:
    work = bench.play("mastermind:8x5", "minimax:first=00011223")
    pairs = [[perform(bench.ours, work, jobs)[0] for jobs in (1, 2)] for _ in range(3)]
    # The machine's speed drifts, so each run is set against its neighbour.
    gain = median(one.wall / two.wall for one, two in pairs)
    cpu, mib = min(one.cpu for one, _ in pairs), max(it.peak_mib for pair in pairs for it in pair)
    print_header("Work", "CPU s", "2 threads / 1", "MiB")
    print_row([work.title, f"{cpu:.2f}", f"{gain:.2f}", round(mib)])
    if gain < MIN_TWO_THREADS:
        yield f"two threads are only {gain:.2f} times as fast as one"
    if mib >= MAX_MIB:
        yield f"{work.title} takes {mib:.0f} MiB"


def published(bench: Bench) -> Iterator[str]:
    print_header("Work", "Mean", "CPU s", "Published for an RTX 4090, s")
    rows = list(csv.DictReader(OPENINGS.read_text(encoding="utf-8").splitlines()))
    for game in PUBLISHED:
        length, symbols = map(int, game.removeprefix("mastermind:").split("x"))
        for row in (row for row in rows if row["game"] == game):
            work = bench.play(game, row["strategy"])
            timed, total = perform(bench.ours, work, jobs=1)
            assert isinstance(total, int)
            mean = total / symbols**length
            print_row([work.title, f"{mean:.4f}", f"{timed.cpu:.2f}", row["rtx4090_seconds"]])
            if abs(mean - float(row["mean"])) > ROUNDING:
                yield f"{work.title} has a mean of {mean:.5f}, and {row['mean']} is published"


SECTIONS = {
    section.__name__: section
    for section in (scored, optima, codes, chomp, heaps, trees, threads, published)
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("released", type=Path, help="the binary of the released commit")
    parser.add_argument("sections", nargs="*", metavar="section", help="all of them by default")
    parser.add_argument("--bestplay", type=Path, default=RELEASE_BINARY)
    args = parser.parse_args()
    if unknown := [name for name in args.sections if name not in SECTIONS]:
        parser.error(f"no section is named {unknown[0]}; choose from {', '.join(SECTIONS)}")
    if missing := [path for path in (args.released, args.bestplay) if not path.is_file()]:
        parser.error(f"there is no binary at {missing[0]}")

    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.released.resolve(), args.bestplay.resolve(), Path(scratch))
        missed = [line for name in args.sections or SECTIONS for line in SECTIONS[name](bench)]
    sys.exit("\n".join(missed) or None)


if __name__ == "__main__":
    main()
