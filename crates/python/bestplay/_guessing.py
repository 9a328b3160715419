"""One guessing game at a time."""

from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Unpack

from bestplay._replies import Hint, Outcome, Ranking, Review
from bestplay._selection import Lists, Outsiders, Path, Strategy, selection, several, word_lists

Turns = str | Iterable[str]


def hint(
    game: str | None = None,
    turns: Turns = (),
    *,
    strategy: str | None = None,
    seed: int = 0,
    all: bool = False,
    words: Lists | None = None,
) -> Hint:
    """The next guess of a built-in strategy, and the first 30 candidates or `all` of them.

    >>> hint("bulls:4x10", ["0123=0b1c"], strategy="entropy").guess
    '1456'
    """
    request = {"played": played(game, turns, words), "seed": seed, "all": all}
    return Hint._of("hint", request if strategy is None else request | {"strategy": strategy})


def optimal(
    game: str | None = None,
    turns: Turns = (),
    *,
    max_guesses: int | None = None,
    consistent_only: bool = False,
    first: str | None = None,
    shallow: bool = False,
    save: Path | None = None,
    dot: Path | None = None,
    resume: Path | None = None,
    executor: Executor | None = None,
    words: Lists | None = None,
) -> Outcome:
    """Proves the least total number of guesses.

    `resume` names a folder that keeps each finished job of the proof, and `executor` runs them.

    >>> optimal("mastermind:4x6").total_guesses
    5625
    """
    request = {
        "played": played(game, turns, words),
        "max_guesses": max_guesses,
        "consistent_only": consistent_only,
        "first": first,
        "shallow": shallow,
        "files": {"save": save, "dot": dot},
        "resume": resume,
    }
    return Outcome._of("optimal", request, executor=executor)


def rank(
    game: str | None = None,
    turns: Turns = (),
    *,
    strategy: Strategy | None = None,
    top: int | None = None,
    **others: Unpack[Outsiders],
) -> Ranking:
    """Each distinct next guess, by the total when the strategy plays on from it.

    >>> [row["guess"] for row in rank("mastermind:3x5").guesses]
    ['012', '001', '000']
    """
    chosen, functions = selection(game, strategy, others)
    return Ranking._of(
        "rank", {"selection": chosen, "turns": several(turns), "top": top}, functions
    )


def review(
    game: str | None = None,
    strategy: Strategy | None = None,
    *,
    top: int | None = None,
    exact: bool = False,
    chart: Path | None = None,
    **others: Unpack[Outsiders],
) -> Review:
    """Where a strategy loses guesses against the optimum, the largest loss first.

    >>> loss = review("mastermind:4x6", "minimax").losses[0]
    >>> loss["guess"], loss["best_guess"], loss["lost"]
    ('0011', '0012', 77)
    """
    chosen, functions = selection(game, strategy, others)
    request = {"selection": chosen, "top": top, "exact": exact, "chart": chart}
    return Review._of("review", request, functions)


def export(
    game: str | None = None,
    strategy: Strategy | None = None,
    *,
    save: Path | None = None,
    dot: Path | None = None,
    **others: Unpack[Outsiders],
) -> Outcome:
    """Writes down a strategy's whole tree, as text that `saved` reads or as a Graphviz graph.

    >>> print(export("bulls:1x2", "in-order"))
    bestplay-strategy 1 bulls:1x2
    0=1b0c
    0=0b0c 1=1b0c
    """
    chosen, functions = selection(game, strategy, others)
    request = {"selection": chosen, "files": {"save": save, "dot": dot}}
    return Outcome._of("export", request, functions)


def played(game: str | None, turns: Turns, words: Lists | None) -> dict[str, object]:
    return {"game": game, "turns": several(turns), "words": word_lists(words)}
