"""The exception and the warning of every function."""

from typing import Any


class BestplayError(Exception):
    """Why a call has no result, or only a part of one.

    >>> import bestplay
    >>> try:
    ...     bestplay.hint("bulls:2x3", ["01=0b2c", "10=1b0c"])
    ... except bestplay.BestplayError as error:
    ...     error.code, error.details["contradiction"]["turn"]
    ('contradiction', 2)
    """

    code: str
    """Stable, and the same as the command line's: `usage`, `bad-input`, `too-large` and so on."""
    details: dict[str, Any]
    """The other keys of the error's JSON."""
    partial: Any
    """The result of the work that did not fail, or None."""

    def __init__(self, message: str, code: str = "internal", **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.details = details
        self.partial = None


class BestplayWarning(UserWarning):
    """What the command line would say on standard error."""
