"""One call to the native module, and all that it asks of Python meanwhile."""

import concurrent.futures
import json
import operator
import os
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any, NoReturn

from bestplay import _native
from bestplay._errors import BestplayError, BestplayWarning

Function = Callable[[_native.Situation], str]
Functions = Sequence[tuple[str, Function]]
POLL_SECONDS = 0.1


@dataclass
class Settings:
    """What every call shares. Change the fields of `bestplay.settings`.

    >>> import bestplay
    >>> bestplay.settings.progress = False
    """

    jobs: int | None = None
    """The threads to use; by default, one per core."""
    memory: int | None = None
    """The memory budget in bytes; by default, 90% of what is free."""
    progress: bool | None = None
    """Whether to show progress; by default, in a terminal or a notebook."""


settings = Settings()


class Host:
    """The functions, the executor and the progress bar that one call may use."""

    def __init__(self, functions: Functions, executor: Executor | None, progress: bool) -> None:
        self.progress = progress
        self.functions = list(functions)
        self.executor = executor
        self.has_executor = executor is not None
        self.jobs = settings.jobs
        self.memory = settings.memory
        self.notes: list[str] = []
        self.label: str | None = None
        self.remark = ""
        self.bar: Any = None

    def stage(self, label: str | None) -> None:
        if self.bar is not None:
            self.bar.close()
        self.label, self.remark, self.bar = label, "", None

    def show(self, done: int, total: int, best: int | None) -> None:
        if self.label is None or not self.progress:
            return
        if self.bar is None:
            from tqdm import tqdm

            form = "{desc} {percentage:3.0f}% |{bar:30}| {elapsed}{postfix}"
            self.bar = tqdm(desc=self.label, total=1, bar_format=form, leave=False)
        self.bar.n = min(done / total, 1) if total else 0
        self.bar.set_postfix_str(self.remark if best is None else f"best total so far: {best}")

    def note(self, text: str) -> None:
        self.notes.append(text)

    def spread(self, jobs: list[str]) -> Iterator[tuple[int, str] | None]:
        """Yields each job's index and reply as it finishes, and None while it waits."""
        assert self.executor is not None
        waiting = {}
        try:
            for index, job in enumerate(jobs):
                waiting[self.executor.submit(run_job, job, self.functions)] = index
            while waiting:
                finished, _ = concurrent.futures.wait(waiting, POLL_SECONDS, "FIRST_COMPLETED")
                yield None
                for future in finished:
                    yield waiting.pop(future), future.result()
        finally:
            for future in waiting:
                future.cancel()


def shows_progress() -> bool:
    if settings.progress is not None:
        return settings.progress
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


def run_job(job: str, functions: Functions) -> str:
    """Runs where the executor puts it. The caller shows the progress and has said the notes."""
    return _native.call("job", job, Host(functions, None, progress=False))


def call(
    operation: str,
    request: Mapping[str, object],
    functions: Functions = (),
    executor: Executor | None = None,
) -> dict[str, Any]:
    host = Host(functions, executor, shows_progress())
    try:
        text = _native.call(operation, json.dumps(request, default=plain), host)
    finally:
        host.stage(None)
        for note in host.notes:
            warnings.warn(note, BestplayWarning, stacklevel=4)
    outcome: dict[str, Any] = json.loads(text)
    if "error" in outcome:
        raise BestplayError(**outcome["error"])
    return outcome


def plain(value: object) -> object:
    """Paths, NumPy's integers and any iterable, as JSON has them."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if hasattr(value, "__iter__"):
        return list(value)
    if hasattr(value, "__index__"):
        return operator.index(value)
    return refuse(f"{value!r} is not a string, a number or a path")


def refuse(message: str) -> NoReturn:
    raise BestplayError(message, "usage")
