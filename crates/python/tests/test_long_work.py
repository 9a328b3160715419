"""Progress, Ctrl-C, other threads and executors."""

import csv
import multiprocessing
import re
import signal
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import bestplay

TASK = {"games": ["mastermind:3x3-4", "bulls:3x5"], "chomp": "3x3", "per_secret": True}


def highest(situation):
    return situation.candidates[-1]


def brittle(situation):
    raise LookupError(situation.game)


@pytest.fixture
def processes():
    with ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn")) as executor:
        yield executor


def test_ctrl_c_stops_hours_of_work_that_let_another_thread_run(monkeypatch, capsys):
    # A shell's background job, as in CI, starts with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread could not raise the signal if the work held the GIL.
    threading.Timer(1, signal.raise_signal, [signal.SIGINT]).start()
    monkeypatch.setattr(bestplay.settings, "progress", True)
    with pytest.raises(KeyboardInterrupt):
        bestplay.bench("bulls:6x10", "smart:width=99")
    assert "smart:width=99 on bulls:6x10" in capsys.readouterr().err


def test_an_interrupted_proof_tells_both_bounds(tmp_path):
    def interrupt_after_the_first_tree():
        journal = tmp_path / "journal.txt"
        # The header, the first tree, and a line that follows its being taken in.
        while not journal.exists() or journal.read_text().count("\n") < 3:
            time.sleep(0.01)
        signal.raise_signal(signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt_after_the_first_tree, daemon=True).start()
    with pytest.raises(KeyboardInterrupt) as caught:
        bestplay.optimal("mastermind:4x10", resume=tmp_path)
    lower, upper = map(int, re.findall(r"at (?:least|most) (\d+)", caught.value.__notes__[0]))
    assert lower < 55632 <= upper


def test_an_interrupted_sample_keeps_its_finished_games(tmp_path):
    openings = []

    def tired(situation):
        openings.extend([situation] * (not situation.turns))
        if len(openings) == 6:
            raise KeyboardInterrupt
        return highest(situation)

    with pytest.raises(KeyboardInterrupt):
        bestplay.bench("bulls:4x10", tired, sample=50, out=tmp_path)
    with open(tmp_path / "codes-sample-games.csv") as file:
        assert [row["outcome"] for row in csv.DictReader(file)] == ["solved"] * 5


def test_an_executor_gives_the_rows_of_a_local_run(processes, tmp_path):
    strategies = ["random", "entropy:first=best", highest]
    local = bestplay.bench(strategies=strategies, out=tmp_path / "local", **TASK)
    spread = bestplay.bench(
        strategies=strategies, out=tmp_path / "spread", executor=processes, **TASK
    )
    for table in ("codes", "histogram", "secrets", "chomp", "matches"):
        assert getattr(spread, table) == getattr(local, table) != []
    assert (tmp_path / "spread/codes.csv").read_text() == (tmp_path / "local/codes.csv").read_text()


def test_an_executor_plays_samples_heaps_and_words_alike():
    words = {"mine": ["bake", "cake", "lake", "book", "look"]}
    with ThreadPoolExecutor(2) as threads:
        for table, task in [
            (
                "samples",
                {"games": "wordle:mine", "strategies": "random", "sample": 9, "words": words},
            ),
            ("heaps", {"only": "heaps", "repeats": 1}),
        ]:
            spread = getattr(bestplay.bench(executor=threads, **task), table)
            assert spread == getattr(bestplay.bench(**task), table) != []


def test_a_failure_on_a_worker_reaches_the_caller(processes):
    with pytest.raises(LookupError, match="bulls:3x5"):
        bestplay.bench("bulls:3x5", brittle, executor=processes)
    with pytest.raises(bestplay.BestplayError) as raised:
        bestplay.bench("bulls:3x5", "entropy", bots={"lost": "no-such-program"}, executor=processes)
    assert (raised.value.code, len(raised.value.partial.codes)) == ("strategy-failed", 1)


def test_a_proof_on_an_executor_gives_the_local_tree_and_keeps_a_journal(processes, tmp_path):
    def prove(name, **more):
        total = bestplay.optimal("mastermind:4x5", save=tmp_path / name, **more).total_guesses
        return total, (tmp_path / name).read_text()

    local = prove("local.txt")
    assert prove("spread.txt", executor=processes, resume=tmp_path) == local
    processes.shutdown()
    with pytest.warns(bestplay.BestplayWarning, match="finished jobs"):
        assert prove("resumed.txt", executor=processes, resume=tmp_path) == local
