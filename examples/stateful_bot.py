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


candidates: list[str] = []
# Lines are in UTF-8, whatever the system's own encoding is.
for line in sys.stdin.buffer:
    game, seed, *turns = line.decode().split()
    if turns:
        guess, heard = turns[-1].split("=")
        candidates = [word for word in candidates if answer(guess, word) == heard]
    else:
        secrets = Path(os.environ["BESTPLAY_WORDS"], f"{game.split(':')[1]}-secrets.txt")
        candidates = secrets.read_text(encoding="utf-8").split()
    varied = max(candidates, key=lambda word: len(set(word)))
    sys.stdout.buffer.write(f"{varied}\n".encode())
    sys.stdout.buffer.flush()
