"""A bot for bulls:4x10. It guesses the lowest code that fits every turn so far."""

import functools
import itertools
import sys


def answer(guess: str, secret: str) -> str:
    bulls = sum(a == b for a, b in zip(guess, secret, strict=True))
    return f"{bulls}b{len(set(guess) & set(secret)) - bulls}c"


@functools.cache
def candidates(*turns: str) -> list[str]:
    if not turns:
        return ["".join(code) for code in itertools.permutations("0123456789", 4)]
    guess, heard = turns[-1].split("=")
    return [code for code in candidates(*turns[:-1]) if answer(guess, code) == heard]


for line in sys.stdin:
    game, seed, *turns = line.split()
    print(candidates(*turns)[0], flush=True)
