#!/usr/bin/env python3
"""Times Wordle's optimum beside Alex Selby's solver, checks the totals, and prints Markdown."""

import argparse
import json
import re
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from timing import RELEASE_BINARY, Run, print_header, print_row, race, run

# Selby's solver allows six guesses unless it is told otherwise.
CAP = "6"


@dataclass(frozen=True)
class Proof:
    """One optimum, with the total that Selby published or that his solver gives."""

    title: str
    total: int
    half: bool = False
    hard: bool = False
    first: str | None = None


OPENINGS = [
    Proof("After `salet`", 7920, first="salet"),
    Proof("After `reast`", 7923, first="reast"),
    Proof("After `crate`", 7926, first="crate"),
    Proof("After `raise`", 8014, first="raise"),
    Proof("Hard mode after `salet`", 8122, hard=True, first="salet"),
]
HALF = Proof("Every second secret, with the secrets as guesses", 3697, half=True)
WHOLE = Proof("The whole proof", 7920)
SCORED = ["minimax", "expected-size", "entropy", "most-parts"]


@dataclass(frozen=True)
class Contest:
    """The two programs and the lists."""

    bestplay: Path
    selby: Path
    secrets: Path
    guesses: Path
    half: Path

    def lists(self, proof: Proof) -> tuple[Path, Path]:
        return (self.half, self.secrets) if proof.half else (self.secrets, self.guesses)

    def game(self, proof: Proof) -> list[str]:
        secrets, guesses = self.lists(proof)
        name = "wordle:w:hard" if proof.hard else "wordle:w"
        return ["--game", name, "--words", f"w={secrets},{guesses}"]

    def ours(self, proof: Proof, threads: int) -> Run:
        command = [str(self.bestplay), "codes", "optimal", "--json", "--max-guesses", CAP]
        command += [*self.game(proof), "--jobs", str(threads)]
        result = run(command + (["--first", proof.first] if proof.first else []))
        expect(proof, "bestplay", json.loads(result.output)["total_guesses"])
        return result

    def theirs(self, proof: Proof) -> Run:
        secrets, guesses = self.lists(proof)
        command = [str(self.selby), "-h", str(secrets), "-a", str(guesses), "-g", CAP]
        command += ["-H"] if proof.hard else []
        result = run(command + (["-w", proof.first] if proof.first else []))
        score = re.search(r"Best first guess score = (\d+)", result.output)
        expect(proof, "Selby's solver", int(score[1]) if score else None)
        return result


def expect(proof: Proof, program: str, total: int | None) -> None:
    if total != proof.total:
        sys.exit(f"{proof.title}: {program} gives {total}, not {proof.total}")


def compare(contest: Contest, proof: Proof, rounds: int, with_peer: bool = True) -> None:
    """Prints one row, from runs on one and two threads that take turns."""
    pairs = [(contest.ours(proof, 1), contest.ours(proof, 2)) for _ in range(rounds)]
    cpu = min(one.cpu for one, _ in pairs)
    threads = min(one.wall for one, _ in pairs) / min(two.wall for _, two in pairs)
    mib = max(each.peak_mib for pair in pairs for each in pair)
    peer = contest.theirs(proof).cpu if with_peer else None
    beside = [f"{peer:.2f}", f"{peer / cpu:.1f}"] if peer else ["-", "-"]
    print_row([proof.title, proof.total, f"{cpu:.2f}", *beside, f"{threads:.2f}", f"{mib:.0f}"])


def compare_scored(contest: Contest) -> None:
    """Selby's solver has no scored strategies, so its search after `salet` is the measure."""
    peer = min(contest.theirs(OPENINGS[0]).cpu for _ in range(3))
    print_header("Strategy", "CPU s", f"Share of Selby's {peer:.2f} s after `salet`")
    for strategy in SCORED:
        with tempfile.TemporaryDirectory() as scratch:
            # Unlike bench, check --update plays every secret without drawing charts.
            command = [str(contest.bestplay), "check", "--update", "--jobs", "1"]
            command += ["--baseline", f"{scratch}/baseline.csv", "--strategy", strategy]
            cpu = race([command + contest.game(WHOLE)], 5)[0].cpu
        print_row([f"`{strategy}`", f"{cpu:.2f}", f"{cpu / peer:.2f}"])


def main() -> None:
    parts = ["openings", "half", "whole", "scored"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("selby", type=Path, help="the binary of Selby's solver")
    parser.add_argument("secrets", type=Path, help="the original game's 2,315 answers, one a line")
    parser.add_argument("guesses", type=Path, help="its 12,972 guesses")
    parser.add_argument("--bestplay", type=Path, default=RELEASE_BINARY)
    parser.add_argument("--only", choices=parts, action="append")
    args = parser.parse_args()
    parts = args.only or parts

    with tempfile.TemporaryDirectory() as scratch:
        half = Path(scratch, "half.txt")
        half.write_text("\n".join(sorted(args.secrets.read_text().split())[1::2]) + "\n")
        contest = Contest(args.bestplay, args.selby.resolve(), args.secrets, args.guesses, half)
        if parts != ["scored"]:
            columns = ["CPU s", "Selby CPU s", "Times as fast", "2 threads / 1", "Peak MiB"]
            print_header("Proof", "Total", *columns)
        for proof in OPENINGS if "openings" in parts else []:
            compare(contest, proof, 3)
        if "half" in parts:
            compare(contest, HALF, 7)
        if "whole" in parts:
            # Selby's solver needs hours for this one.
            compare(contest, WHOLE, 1, with_peer=False)
        if "scored" in parts:
            compare_scored(contest)


if __name__ == "__main__":
    main()
