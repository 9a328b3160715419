"""Heap games, Chomp and payoff trees."""

from collections.abc import Iterable

from bestplay._call import refuse
from bestplay._replies import ChompAnswer, HeapFindings, SolvedTree
from bestplay._selection import Path, several


def heap(
    file: Path | None = None,
    *,
    text: str | None = None,
    moves: str | Iterable[str] | None = None,
    end: str | None = None,
    start: str | None = None,
    range: str | None = None,
    bust: str | None = None,
    last_move: str | None = None,
    no_repeat: str | None = None,
    when: str | None = None,
    answer: str | None = None,
    of: str | None = None,
    expect: int | Iterable[int] | None = None,
    table: bool = False,
    explain: int | str | None = None,
    svg: Path | None = None,
    python: bool = False,
    save_python: Path | None = None,
    save_task: Path | None = None,
    lang: str | None = None,
) -> HeapFindings:
    """Answers a Russian exam statement or a task file, or rules given one by one.

    A notebook draws the proof of the start to `explain`.

    >>> found = heap(moves="+1, *2", end=">=29", when="second wins in 1", answer="min")
    >>> found.answers[0]["values"]
    [14]
    """
    asked = {"answer": answer, "of": of, "expect": None if expect is None else several(expect)}
    if when is None and any(value is not None for value in asked.values()):
        refuse("answer, of and expect belong to a question; give its `when` too")
    request = {
        "input": source(file, text),
        "overrides": {
            "moves": None if moves is None else ", ".join(map(str, several(moves))),
            "end": end,
            "start": start,
            "range": range,
            "bust": bust,
            "last_move": last_move,
            "no_repeat": no_repeat,
            "question": None if when is None else {"when": when, **asked},
        },
        "table": table,
        "explain": None if explain is None else str(explain),
        "svg": svg,
        "python": python,
        "save_python": save_python,
        "save_task": save_task,
        "lang": lang,
    }
    return HeapFindings._of("heap", request)


def chomp(
    subject: str,
    *,
    all: bool = False,
    grundy: bool = False,
    confirm: bool = False,
    csv: Path | None = None,
) -> ChompAnswer:
    """The winning bites of a board such as `7x4`, or of a position such as `5,5,3,1`.

    >>> chomp("7x4").winning_moves
    [[4, 3]]
    """
    request = {"subject": subject, "all": all, "grundy": grundy, "confirm": confirm, "csv": csv}
    return ChompAnswer._of("chomp", request)


def tree(
    file: Path | None = None,
    *,
    text: str | None = None,
    all: bool = False,
    svg: Path | None = None,
    export_efg: Path | None = None,
    lang: str | None = None,
) -> SolvedTree:
    r"""Solves an outline, a take-or-pass table or a Gambit file by backward induction.

    >>> tree(text="players: Ann, Bob\nAnn\n  keep: 2, 0\n  share: 1, 1").path
    ['keep']
    """
    given = source(file, text)
    request = {"input": given, "all": all, "svg": svg, "export_efg": export_efg, "lang": lang}
    return SolvedTree._of("tree", request)


def source(file: Path | None, text: str | None) -> dict[str, object] | None:
    if file is not None and text is not None:
        refuse("give a file or a text, not both")
    if text is not None:
        return {"text": text}
    return None if file is None else {"file": file}
