"""The benchmark, the gate, and what reads their results."""

from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Unpack

from bestplay._call import refuse
from bestplay._replies import Checked, Compared, Redrawn, Results
from bestplay._selection import Outsiders, Path, Strategy, name_of, selection, several

Games = str | Iterable[str] | None
Strategies = Strategy | Iterable[Strategy] | None


def bench(
    games: Games = None,
    strategies: Strategies = None,
    *,
    sample: int | None = None,
    max_guesses: int | None = None,
    per_secret: bool = False,
    heaps: Path | Iterable[Path] | None = None,
    chomp: str | None = None,
    only: str | Iterable[str] | None = None,
    out: Path | None = None,
    fresh: bool = False,
    bom: bool = False,
    executor: Executor | None = None,
    **others: Unpack[Outsiders],
) -> Results:
    """Plays each strategy against every secret of each game, or against a `sample` of them.

    A strategy is a built-in name, or a function from a `Situation` to a guess. Files are written
    only if `out` names a folder. With an `executor`, each pair of a game and a strategy is a job.

    >>> def highest(situation):
    ...     return situation.candidates[-1]
    >>> results = bench("mastermind:3x4", ["minimax", highest])
    >>> {row["strategy"]: row["total_guesses"] for row in results.codes}
    {'minimax': 216, 'bot:highest': 250}
    """
    chosen, functions = selection(games, strategies, others)
    request = {
        "selection": chosen,
        "sample": sample,
        "max_guesses": max_guesses,
        "per_secret": per_secret,
        "heaps": several(heaps),
        "chomp": chomp,
        "only": several(only),
        "out": out,
        "fresh": fresh,
        "bom": bom,
    }
    return Results._of("bench", request, functions, executor)


def check(
    baseline: Path = "bench-results/baseline.csv",
    games: Games = None,
    strategies: Strategies = None,
    *,
    update: bool = False,
    tolerance: float = 0.0,
    significance: float | None = None,
    **others: Unpack[Outsiders],
) -> Checked:
    """Runs the rows of a baseline again, or with `update` records them.

    The result is false if a strategy has got worse. In a test, call its `assert_passed`.

    >>> baseline = getfixture("tmp_path") / "baseline.csv"
    >>> recorded = check(baseline, "bulls:3x5", "entropy", update=True)
    >>> check(baseline).assert_passed()
    """
    chosen, functions = selection(games, strategies, others)
    request: dict[str, object] = {"baseline": baseline, "selection": chosen}
    if update:
        if tolerance or significance is not None:
            refuse("an update compares nothing, so it takes no tolerance or significance")
        return Checked._of("update", request, functions)
    request |= {"tolerance": tolerance, "significance": significance}
    return Checked._of("check", request, functions)


def compare(
    old: Path,
    new: Path | None = None,
    *,
    games: Games = None,
    strategies: Strategies = None,
    markdown: bool = False,
) -> Compared:
    """Compares two folders of results, or two `strategies` of one.

    >>> folder = getfixture("tmp_path")
    >>> results = bench("mastermind:3x4", ["minimax", "entropy"], out=folder)
    >>> compare(folder, strategies=["minimax", "entropy"]).rows[0]["difference"]
    -0.125
    """
    request = {"old": old, "new": new, "markdown": markdown, **stored(games, strategies)}
    return Compared._of("compare", request)


def chart(
    folder: Path = "bench-results",
    *,
    games: Games = None,
    strategies: Strategies = None,
    out: Path | None = None,
) -> Redrawn:
    """Redraws a folder's charts and report from its CSV files, or a part of them into `out`.

    >>> folder = getfixture("tmp_path")
    >>> results = bench("bulls:2x4", "entropy", out=folder)
    >>> chart(folder).report.endswith("README.md")
    True
    """
    return Redrawn._of("chart", {"dir": folder, "out": out, **stored(games, strategies)})


def stored(games: Games, strategies: Strategies) -> dict[str, object]:
    """Rows that were measured earlier know a function by its name."""
    names = [f"bot:{name_of(it)}" if callable(it) else it for it in several(strategies)]
    return {"games": several(games), "strategies": names}
