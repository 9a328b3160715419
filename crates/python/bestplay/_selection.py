"""From Python's ways of naming games, strategies and files to a request's."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypedDict

from bestplay._call import Function, Functions, refuse
from bestplay._native import Situation

Path = str | os.PathLike[str]
Strategy = str | Function
Words = Path | Iterable[str]


@dataclass(frozen=True)
class Named:
    """A function under a name of your choice, as a lambda or a `partial` needs.

    >>> import bestplay
    >>> last = bestplay.Named("last", lambda situation: situation.candidates[-1])
    >>> bestplay.bench("bulls:2x4", last).codes[0]["strategy"]
    'bot:last'
    """

    name: str
    function: Function

    def __call__(self, situation: Situation) -> str:
        return self.function(situation)


@dataclass(frozen=True)
class WordList:
    """The words of games such as `wordle:NAME`. Each part is a file's path or the words themselves.

    >>> import bestplay
    >>> rhymes = bestplay.WordList(["bake", "cake", "lake", "make"], guesses=["calm"])
    >>> bestplay.optimal("wordle:rhymes", words={"rhymes": rhymes}).guess
    'calm'
    """

    secrets: Words
    guesses: Words | None = None


Lists = Mapping[str, WordList | Words]


class Outsiders(TypedDict, total=False):
    """The keywords that every function with strategies takes, as its command takes the flags."""

    words: Lists
    seed: int
    repeats: int
    bots: Mapping[str, str]
    deterministic: str | Iterable[str]
    bot_timeout: float
    saved: Mapping[str, Path]


def several(given: object) -> list[object]:
    """One name, path or function stands for a list of it."""
    if given is None:
        return []
    is_one = isinstance(given, str) or callable(given) or not isinstance(given, Iterable)
    return [given] if is_one else list(given)  # type: ignore[call-overload]


def word_lists(lists: Lists | None) -> list[dict[str, object]]:
    def source(words: Words | None) -> object:
        if isinstance(words, str | os.PathLike):
            return {"file": words}
        return None if words is None else {"text": "\n".join(words)}

    whole = {
        name: given if isinstance(given, WordList) else WordList(given)
        for name, given in (lists or {}).items()
    }
    return [
        {"name": name, "secrets": source(given.secrets), "guesses": source(given.guesses)}
        for name, given in whole.items()
    ]


def selection(
    games: object, strategies: object, others: Outsiders
) -> tuple[dict[str, object], Functions]:
    if unknown := others.keys() - Outsiders.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    names: list[str] = []
    functions: list[tuple[str, Function]] = []
    for strategy in several(strategies):
        if callable(strategy):
            functions.append((f"bot:{name_of(strategy)}", strategy))
            names.append(functions[-1][0])
        elif isinstance(strategy, str):
            names.append(strategy)
        else:
            refuse(f"a strategy is a name or a function, and {strategy!r} is neither")
    request = {
        **others,
        "games": several(games),
        "strategies": names,
        "words": word_lists(others.get("words")),
        "bots": list((others.get("bots") or {}).items()),
        "saved": list((others.get("saved") or {}).items()),
        "deterministic": several(others.get("deterministic")),
    }
    return request, functions


def name_of(function: Function) -> str:
    if isinstance(function, Named):
        return function.name
    return getattr(function, "__name__", type(function).__name__)
