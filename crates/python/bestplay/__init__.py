"""Solves small games exactly and measures strategies for them.

Each function follows the command of the same name. A function of your own is a strategy:

>>> import bestplay
>>> def fewest_left(situation):
...     left = (situation.part_sizes() ** 2).sum(axis=1)
...     return situation.guesses[(2 * left - situation.is_candidate()).argmin()]
>>> bestplay.bench("mastermind:4x6", fewest_left).codes[0]["total_guesses"]
5696
"""

from bestplay._call import Settings, settings
from bestplay._errors import BestplayError, BestplayWarning
from bestplay._guessing import export, hint, optimal, rank, review
from bestplay._measuring import bench, chart, check, compare
from bestplay._native import VERSION, Situation
from bestplay._replies import (
    Chart,
    Checked,
    ChompAnswer,
    Compared,
    HeapFindings,
    Hint,
    Outcome,
    Ranking,
    Redrawn,
    Reply,
    Results,
    Review,
    SolvedTree,
)
from bestplay._selection import Named, WordList
from bestplay._two_players import chomp, heap, tree

__version__ = VERSION
__all__ = [
    "BestplayError",
    "BestplayWarning",
    "Chart",
    "Checked",
    "ChompAnswer",
    "Compared",
    "HeapFindings",
    "Hint",
    "Named",
    "Outcome",
    "Ranking",
    "Redrawn",
    "Reply",
    "Results",
    "Review",
    "Settings",
    "Situation",
    "SolvedTree",
    "WordList",
    "bench",
    "chart",
    "check",
    "chomp",
    "compare",
    "export",
    "heap",
    "hint",
    "optimal",
    "rank",
    "review",
    "settings",
    "tree",
]
