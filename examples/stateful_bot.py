"""A Wordle bot that keeps its candidates between lines, so it plays only in samples.

bestplay bench --out mine --game wordle:en --sample 50 --bot "slow=python3 examples/stateful_bot.py"
"""

import os
import sys
from collections import Counter
from pathlib import Path


def answer(guess: str, secret: str) -> str:
    spare = Counter(s for g, s in zip(guess, secret, strict=True) if g != s)
    colours = ""
    for g, s in zip(guess, secret, strict=True):
        spare[g] -= g != s
        colours += "g" if g == s else "y" if spare[g] >= 0 else "b"
    return colours


sys.stdin.reconfigure(encoding="utf-8")
sys.stdout.reconfigure(encoding="utf-8")
candidates: list[str] = []
for line in sys.stdin:
    game, seed, *turns = line.split()
    if turns:
        guess, heard = turns[-1].split("=")
        candidates = [word for word in candidates if answer(guess, word) == heard]
    else:
        secrets = Path(os.environ["BESTPLAY_WORDS"], f"{game.split(':')[1]}-secrets.txt")
        candidates = secrets.read_text(encoding="utf-8").split()
    print(max(candidates, key=lambda word: len(set(word))), flush=True)
