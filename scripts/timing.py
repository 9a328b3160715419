"""Timing whole commands, for the scripts that compare bestplay with its peers. Unix only."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

RELEASE_BINARY = Path(__file__).resolve().parent.parent / "target/release/bestplay"


@dataclass(frozen=True)
class Run:
    """One finished command. Times are in seconds, and CPU time is user plus system."""

    cpu: float
    wall: float
    peak_mib: float
    output: str


def run(command: Sequence[str | Path]) -> Run:
    """Runs a command to its end, and stops the script if it fails."""
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            sys.exit(f"{command[0]} ended with status {process.returncode}")
        output.seek(0)
        text = output.read().decode(errors="replace")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(usage.ru_utime + usage.ru_stime, wall, peak_bytes / 2**20, text)


def race(commands: Sequence[Sequence[str | Path]], rounds: int) -> list[Run]:
    """The quickest run of each command. They take turns, so that noise falls on all alike."""
    results = [[run(command) for command in commands] for _ in range(rounds)]
    return [min(runs, key=lambda one: one.wall) for runs in zip(*results, strict=True)]


def print_header(*names: str) -> None:
    """Starts a Markdown table."""
    print()
    print_row(names)
    print_row("---" for _ in names)


def print_row(cells: Iterable[object]) -> None:
    """Prints one row of a Markdown table as soon as it is measured."""
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
