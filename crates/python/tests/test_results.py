"""Results beside the command's, in data frames and in notebooks; and errors."""

import csv
import inspect
import json
import pickle
import shlex
import subprocess
import sys
from pathlib import Path

import nbclient
import nbformat
import numpy as np
import pytest

import bestplay

EXAMPLES = Path(__file__).parents[3] / "examples"
CALLS = {
    "codes hint 0123=0b1c --strategy entropy": lambda: bestplay.hint(
        "bulls:4x10", ["0123=0b1c"], strategy="entropy"
    ),
    "codes optimal --game mastermind:3x5 --first 001 --max-guesses 5": lambda: bestplay.optimal(
        "mastermind:3x5", first="001", max_guesses=np.int64(5)
    ),
    "codes rank --game bulls:3x6 012=0b1c": lambda: bestplay.rank("bulls:3x6", "012=0b1c"),
    "codes review --game bulls:3x6 --strategy random": lambda: bestplay.review(
        "bulls:3x6", "random"
    ),
    "chomp 5,5,3,1 --grundy": lambda: bestplay.chomp("5,5,3,1", grundy=True),
    f"heap '{EXAMPLES}/heaps/statement.txt' --explain 5": lambda: bestplay.heap(
        EXAMPLES / "heaps/statement.txt", explain=5
    ),
    f"tree '{EXAMPLES}/trees/market.txt'": lambda: bestplay.tree(EXAMPLES / "trees/market.txt"),
}


def command(line):
    words = [sys.executable, "-m", "bestplay", *shlex.split(line)]
    return subprocess.run(words, capture_output=True, encoding="utf-8", check=True).stdout


@pytest.mark.parametrize("line", CALLS)
def test_a_function_gives_what_its_command_prints(line):
    reply = CALLS[line]()
    assert reply.to_dict() == json.loads(command(f"{line} --json"))
    assert f"{reply}\n" == command(line)
    assert inspect.get_annotations(type(reply)).keys() <= vars(reply).keys()


def test_rows_are_those_of_the_files_with_numbers_as_numbers(tmp_path):
    results = bestplay.bench("bulls:2x4", "random", per_secret=True, chomp="2x2", out=tmp_path)
    with open(tmp_path / "codes.csv") as file:
        [stored] = csv.DictReader(file)
    assert stored.keys() <= results.codes[0].keys()
    assert results.codes[0]["total_guesses"] == int(stored["total_guesses"])
    assert results.secrets[0]["secret"] == "01"
    assert inspect.get_annotations(bestplay.Results).keys() <= vars(results).keys()
    assert results.to_pandas()["mean"][0] == pytest.approx(float(stored["mean"]), abs=1e-6)
    assert results.to_polars("histogram")["games"].sum() == 120
    assert len(results.to_polars("chomp")) == len(results.to_pandas("chomp")) == 4


def test_nothing_is_written_unless_it_is_asked_for(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert bestplay.bench("bulls:2x4").codes
    assert not list(tmp_path.iterdir())


def test_results_draw_themselves_and_names_stay_text():
    named = bestplay.Named("<script>", lambda situation: situation.candidates[0])
    results = bestplay.bench("bulls:2x4", named)
    for reply in [
        results,
        bestplay.review("bulls:2x4", named),
        bestplay.heap(explain=7),
        bestplay.tree(),
    ]:
        assert "<img" in reply._repr_html_() and "<script>" not in reply._repr_html_()
    assert "&lt;script&gt;" in results.charts["mean-guesses-bulls-2x4"]._repr_svg_()


@pytest.mark.parametrize(
    ("run", "code", "cause"),
    [
        (lambda: bestplay.bench("bulls:11x10"), "usage", "bulls:11x10"),
        (lambda: bestplay.bench("bulls:2x4", repeats=-1), "usage", "^repeats: .*-1"),
        (lambda: bestplay.bench("bulls:2x4", [7]), "usage", "neither"),
        (lambda: bestplay.hint(turns="0113=0b1c"), "bad-input", "repeated"),
        (lambda: bestplay.optimal("bulls:3x5", max_guesses=2), "no-strategy", "guess 2"),
        (lambda: bestplay.chomp("1000x1000"), "too-large", "1000x1000"),
        (lambda: bestplay.heap(EXAMPLES / "heaps/unknown-rule.txt"), "not-understood", "rule"),
        (lambda: bestplay.tree("missing.txt"), "io", "missing.txt"),
    ],
)
def test_an_error_carries_its_code_even_between_processes(run, code, cause):
    with pytest.raises(bestplay.BestplayError, match=cause) as raised:
        run()
    assert pickle.loads(pickle.dumps(raised.value)).code == code


def test_a_misspelt_keyword_is_refused():
    with pytest.raises(TypeError, match="repeat"):
        bestplay.bench("bulls:2x4", repeat=3)


def test_the_memory_budget_holds(monkeypatch):
    monkeypatch.setattr(bestplay.settings, "memory", 1 << 20)
    with pytest.raises(bestplay.BestplayError) as raised:
        bestplay.chomp("16x16")
    assert raised.value.code == "over-budget"


def test_the_example_notebook_runs(tmp_path):
    notebook = nbformat.read(EXAMPLES / "invent-a-strategy.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=tmp_path, timeout=300)
    shown = [it.get("data", {}) for cell in notebook.cells for it in cell.get("outputs", [])]
    assert sum("<img" in data.get("text/html", "") for data in shown) >= 2
