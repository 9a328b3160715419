"""Results. Each has its command's JSON keys as attributes, and prints as the command does."""

import base64
import html
from collections.abc import Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import Any, Self

from bestplay._call import Functions, call
from bestplay._errors import BestplayError

Row = dict[str, Any]


@dataclass(frozen=True)
class Chart:
    """A drawing. A notebook shows it, and `svg` is its text."""

    svg: str = field(repr=False)

    def _repr_html_(self) -> str:
        # As an image it is inert, and shares no styles or ids with the rest of the notebook.
        data = base64.b64encode(self.svg.encode()).decode()
        return f'<img alt="chart" style="max-width: 100%" src="data:image/svg+xml;base64,{data}">'

    def _repr_svg_(self) -> str:
        return self.svg


class Reply:
    """What every function returns."""

    chart: Chart | None
    """Its drawing, if it has one."""

    def __init__(self, outcome: Mapping[str, Any]) -> None:
        self._json: Row = outcome["reply"]
        self._text: str = outcome["text"]
        self._holds: bool = outcome["holds"]
        self.chart = outcome["svg"] and Chart(outcome["svg"])
        self.__dict__.update(self._json)

    @classmethod
    def _of(
        cls,
        operation: str,
        request: Mapping[str, object],
        functions: Functions = (),
        executor: Executor | None = None,
    ) -> Self:
        reply = cls(call(operation, request, functions, executor))
        if errors := reply._json.get("errors"):
            error = BestplayError(**errors[0], errors=errors)
            error.partial = reply
            for other in errors[1:]:
                error.add_note(other["message"])
            raise error
        return reply

    def to_dict(self) -> Row:
        """The JSON that the command prints with `--json`."""
        return self._json

    def __repr__(self) -> str:
        return self._text

    def _drawings(self) -> list[Chart]:
        return [self.chart] if self.chart else []

    def _repr_html_(self) -> str:
        drawings = "".join(chart._repr_html_() for chart in self._drawings())
        return f"<pre>{html.escape(self._text)}</pre>{drawings}"


class Verdict(Reply):
    """A reply that may have checked something. It is true if all of that holds."""

    def __bool__(self) -> bool:
        return self._holds

    def assert_passed(self) -> None:
        """Fails a test with the whole table, which a bare `assert` would cut short."""
        __tracebackhide__ = True
        if not self:
            raise AssertionError(f"\n{self}")


class Results(Reply):
    """The rows that `bench` measured. Each table is a list of dicts, as in its CSV file."""

    codes: list[Row]
    histogram: list[Row]
    secrets: list[Row]
    samples: list[Row]
    sample_games: list[Row]
    heaps: list[Row]
    chomp: list[Row]
    matches: list[Row]
    timings: list[Row]
    charts: dict[str, Chart]
    """By name, such as `mean-guesses-bulls-4x10`."""

    def __init__(self, outcome: Mapping[str, Any]) -> None:
        super().__init__(outcome)
        self._tables: dict[str, list[Row]] = {
            name.removeprefix("codes-").removesuffix(".csv").replace("-", "_"): rows
            for name, rows in outcome["tables"].items()
        }
        self.__dict__.update(self._tables)
        self.charts = {name: Chart(svg) for name, svg in outcome["charts"]}

    def to_pandas(self, table: str | None = None) -> Any:  # noqa: ANN401
        """A table as a pandas DataFrame: by default `codes`, or `samples` after a sample."""
        import pandas

        return pandas.DataFrame(self._rows(table))

    def to_polars(self, table: str | None = None) -> Any:  # noqa: ANN401
        """A table as a Polars DataFrame: by default `codes`, or `samples` after a sample."""
        import polars

        return polars.DataFrame(self._rows(table), infer_schema_length=None)

    def _rows(self, table: str | None) -> list[Row]:
        if table is None:
            return self.codes or self.samples
        if table not in self._tables:
            raise BestplayError(f"the tables are {', '.join(self._tables)}", "usage")
        return self._tables[table]

    def _drawings(self) -> list[Chart]:
        summaries = [it for name, it in self.charts.items() if name.startswith(("mean", "sample"))]
        return (summaries or list(self.charts.values()))[:4]


class Checked(Verdict):
    """Each row of a baseline beside its new result."""

    rows: list[Row]

    @property
    def passed(self) -> bool:
        return bool(self)


class Compared(Reply):
    """The measurements that two sides share, and those that only one has."""

    rows: list[Row]
    only_old: list[Row]
    only_new: list[Row]


class Redrawn(Reply):
    """Where a folder's report is."""

    report: str


class Hint(Reply):
    """The next guess, and what the secret may still be."""

    guess: str
    strategy: str
    solved: bool
    candidates: int
    listed: list[str]


class Outcome(Reply):
    """What a whole strategy achieves."""

    game: str
    secrets: int
    total_guesses: int
    worst: int
    histogram: list[int]
    guess: str


class Ranking(Reply):
    """Each distinct next guess with its `total_guesses`, the best first."""

    game: str
    strategy: str
    candidates: int
    guesses: list[Row]


class Review(Reply):
    """Where a strategy loses guesses. `optimum` is None if the review is against `smart`."""

    game: str
    strategy: str
    total_guesses: int
    optimum: int | None
    against: str
    against_total: int
    lost_by_turn: list[int]
    losses: list[Row]


class HeapFindings(Verdict):
    """The answers of a heap task. It is false if a key is wrong or cannot be checked."""

    answers: list[Row]
    keys: list[Row]
    understood: Row
    warnings: list[str]


class ChompAnswer(Verdict):
    """Who wins, and with which bites, each as `[row, column]`."""

    winner: str
    winning_moves: list[list[int]]


class SolvedTree(Reply):
    """A payoff tree's equilibria. Numbers are strings, because they are exact."""

    players: list[str]
    equilibria: str
    payoffs: list[list[str]]
    path: list[str]
    value: list[str]
    strategies: list[list[Row]]
