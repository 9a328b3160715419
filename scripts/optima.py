#!/usr/bin/env python3
"""Records one proof in bench-results/optima.csv, after replaying its tree; or checks the table.

scripts/optima.py --seconds 3600 --resume proofs/5x9 -- --game bulls:5x9
scripts/optima.py --check 2500
"""

import argparse
import csv
import json
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from timing import RELEASE_BINARY

TABLE = Path(__file__).resolve().parent.parent / "bench-results/optima.csv"
PREFIX = ["bestplay", "codes", "optimal"]
Row = dict[str, str]


def reply(command: list[str], seconds: float | None = None) -> dict[str, Any]:
    """A command's JSON. After so many seconds it is stopped as by Ctrl-C."""
    with subprocess.Popen([*command, "--json"], stdout=subprocess.PIPE) as process:
        try:
            output, _ = process.communicate(timeout=seconds)
        except subprocess.TimeoutExpired:
            process.send_signal(signal.SIGINT)
            output, _ = process.communicate()
    answer: dict[str, Any] = json.loads(output)
    return answer


def prove(bestplay: Path, flags: list[str], resume: Path | None, seconds: float | None) -> Row:
    with tempfile.TemporaryDirectory() as scratch:
        tree = f"{scratch}/tree.txt"
        kept = [f"--resume={resume}"] if resume else []
        found = reply([str(bestplay), *PREFIX[1:], *flags, *kept, f"--save={tree}"], seconds)
        upper = found.get("total_guesses") or found.get("upper_bound")
        if upper is None:
            sys.exit(f"{shlex.join(flags)}: no strategy was found")
        replayed = reply([str(bestplay), "codes", "export", f"--saved=tree={tree}"])
    if replayed["total_guesses"] != upper:
        sys.exit(f"{shlex.join(flags)}: its tree plays {replayed['total_guesses']}, not {upper}")
    return {
        "game": found["game"],
        "secrets": str(found["secrets"]),
        "lower_bound": str(found.get("lower_bound", upper)),
        "upper_bound": str(upper),
        "proven": "yes" if "total_guesses" in found else "no",
        "mean": f"{upper / found['secrets']:.4f}",
        "worst": str(replayed["worst"]),
        "first_guess": replayed["guess"],
        "command": shlex.join([*PREFIX, *flags]),
    }


def read() -> list[Row]:
    if not TABLE.exists():
        return []
    with TABLE.open(newline="") as file:
        return list(csv.DictReader(file))


def record(row: Row) -> None:
    rows = [old for old in read() if old["command"] != row["command"]] + [row]
    rows.sort(key=lambda it: (it["game"].split("x")[0], int(it["secrets"]), it["command"]))
    with TABLE.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(row), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    print(",".join(row.values()))


def check(bestplay: Path, most_secrets: int) -> None:
    rows = [it for it in read() if it["proven"] == "yes" and int(it["secrets"]) <= most_secrets]
    if not rows:
        sys.exit("no proven row is that small")
    for row in rows:
        now = prove(bestplay, shlex.split(row["command"])[len(PREFIX) :], None, None)
        if now != row:
            sys.exit(f"{TABLE.name} has {row}, and the product gives {now}")
    print(f"{len(rows)} optima are what the code proves.")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("flags", nargs="*", help="those of `bestplay codes optimal`, after --")
    parser.add_argument("--bestplay", type=Path, default=RELEASE_BINARY)
    parser.add_argument("--resume", type=Path, help="the proof's folder")
    parser.add_argument("--seconds", type=float, help="stop then, and record both bounds")
    parser.add_argument("--check", type=int, metavar="SECRETS", help="prove rows up to this size")
    args = parser.parse_args()
    if args.check is not None:
        check(args.bestplay, args.check)
    elif args.flags:
        record(prove(args.bestplay, args.flags, args.resume, args.seconds))
    else:
        parser.error("give the flags of a proof, or --check")


if __name__ == "__main__":
    main()
