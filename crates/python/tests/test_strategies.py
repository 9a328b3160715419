"""A function as a strategy."""

import itertools
import random
import threading
import traceback

import numpy as np
import pytest

import bestplay

WORDS = {
    "mine": [
        "bake",
        "cake",
        "lake",
        "make",
        "book",
        "look",
        "cook",
        "ball",
        "call",
        "tall",
        "bell",
        "tell",
        "noon",
        "moon",
    ]
}
GAMES = [
    "bulls:3x5",
    "mastermind:3x4:from-1",
    "mastermind:3x3:bulls-only",
    "wordle:mine",
    "wordle:mine:hard",
    "bulls:mine",
]


def expected_size(situation):
    left = (situation.part_sizes() ** 2).sum(axis=1)
    return situation.guesses[(2 * left - situation.is_candidate()).argmin()]


def lowest(situation):
    return situation.candidates[0]


def dice(situation):
    return random.Random(situation.seed).choice(situation.candidates)


def totals(results):
    return {(row["game"], row["strategy"]): row["total_guesses"] for row in results.codes}


def test_a_python_scoring_rule_equals_the_built_in_one_on_every_game():
    games = [*GAMES, "mastermind:4x6"]
    found = totals(bestplay.bench(games, ["expected-size", expected_size], words=WORDS))
    assert found["mastermind:4x6", "bot:expected_size"] == 5696
    for game in games:
        assert found[game, "bot:expected_size"] == found[game, "expected-size"]


def test_a_bare_argmin_finishes():
    def fewest_left(situation):
        return situation.guesses[(situation.part_sizes() ** 2).sum(axis=1).argmin()]

    assert bestplay.bench(["mastermind:4x6"], [fewest_left]).codes[0]["total_guesses"] > 5696


def test_part_sizes_equal_a_plain_count():
    def answer(guess, secret):
        bulls = sum(a == b for a, b in zip(guess, secret, strict=True))
        return f"{bulls}b{len(set(guess) & set(secret)) - bulls}c"

    kept = []
    bestplay.bench("bulls:3x5", lambda situation: kept.append(situation) or lowest(situation))
    assert len(kept) > 10
    for situation in kept:
        plain = [
            [sum(answer(g, it) == a for it in situation.candidates) for a in situation.answers]
            for g in situation.guesses
        ]
        sizes = situation.part_sizes()
        assert (sizes.dtype, sizes.tolist()) == (np.int64, plain)


def test_only_a_function_that_reads_the_seed_is_repeated():
    def run(seed):
        return bestplay.bench("bulls:3x5", [dice, lowest], repeats=3, seed=seed).codes

    assert {row["strategy"]: row["repeats"] for row in run(1)} == {"bot:dice": 3, "bot:lowest": 1}
    assert run(1) == run(1) != run(2)


def test_a_function_runs_on_the_thread_that_called():
    threads = set()
    bestplay.bench("bulls:3x6", lambda it: threads.add(threading.get_ident()) or lowest(it))
    assert threads == {threading.get_ident()}


@pytest.mark.parametrize(
    "run",
    [
        bestplay.bench,
        bestplay.review,
        lambda game, strategy: bestplay.bench(game, strategy, sample=60),
    ],
)
def test_an_exception_reaches_the_caller_with_its_traceback_and_turns(run):
    def brittle(situation):
        return 1 / 0 if situation.turns == ("012=0b2c",) else lowest(situation)

    with pytest.raises(ZeroDivisionError) as raised:
        run("bulls:3x5", brittle)
    assert traceback.extract_tb(raised.value.__traceback__)[-1].name == "brittle"
    assert raised.value.__notes__ == ["bot:brittle raised this in bulls:3x5 after 012=0b2c"]


@pytest.mark.parametrize(("guess", "cause"), [("999", "'9' is not"), (12, "must be a string")])
def test_an_illegal_guess_fails_that_strategy_and_keeps_the_others(guess, cause):
    with pytest.raises(bestplay.BestplayError, match=cause) as raised:
        bestplay.bench("bulls:3x5", ["entropy", lambda _: guess])
    assert raised.value.code == "strategy-failed"
    assert [row["strategy"] for row in raised.value.partial.codes] == ["entropy"]


def test_a_sample_plays_one_game_after_another_and_counts_invalid_ones():
    lengths = []

    def moody(situation):
        lengths.append(len(situation.turns))
        return "?" if lengths.count(0) == 2 else lowest(situation)

    with pytest.warns(bestplay.BestplayWarning, match="invalid"):
        row = bestplay.bench("bulls:4x10", moody, sample=20).samples[0]
    assert (row["solved"], row["invalid"]) == (19, 1)
    assert all(now in (0, before + 1) for before, now in itertools.pairwise(lengths))


def test_a_function_is_reviewed_ranked_and_exported(tmp_path):
    game, path = "mastermind:3x4", tmp_path / "lowest.txt"
    assert bestplay.review(game, lowest).losses == bestplay.review(game, "in-order").losses
    ranked = bestplay.rank(game, strategy=lowest).guesses
    assert ranked == bestplay.rank(game, strategy="in-order").guesses
    total = bestplay.export(game, lowest, save=path).total_guesses
    assert totals(bestplay.bench(None, "saved:it", saved={"it": path})) == {
        (game, "saved:it"): total
    }


def test_a_worse_function_fails_the_gate_with_its_table(tmp_path):
    baseline, game = tmp_path / "baseline.csv", "mastermind:3x4"
    bestplay.check(baseline, game, bestplay.Named("mine", expected_size), update=True)
    assert bestplay.check(baseline, game, bestplay.Named("mine", expected_size)).passed
    checked = bestplay.check(baseline, game, bestplay.Named("mine", lowest))
    assert not checked and not checked.passed
    with pytest.raises(AssertionError, match=r"(?s)Old mean.*bot:mine.*WORSE.*Failed"):
        checked.assert_passed()


def test_a_function_that_uses_the_seed_passes_its_own_baseline(tmp_path):
    baseline = tmp_path / "baseline.csv"
    assert bestplay.check(baseline, "bulls:3x5", dice, update=True).rows[0]["new"]["repeats"] == 10
    assert bestplay.check(baseline, "bulls:3x5", dice).passed
    assert bestplay.check(baseline, "bulls:3x5", dice, significance=0.01).passed
