"""Derive the built-in word lists from Debian's scowl and hunspell-ru packages.

The released lists never change, because baselines hold their fingerprints. This script records
how they were made, from scowl 2020.12.07 and hunspell-ru 7.5.0, and fails if they would differ.
The files beside it are model-labelled choices among the dictionaries' words.
"""

import argparse
import re
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
LISTS = HERE.parents[1] / "crates/harness/words"

# SCOWL's sizes: 35 is a small dictionary, and 70 a large one.
COMMON, WIDE = 35, 70
# The affix classes by which the Russian dictionary declines nouns.
NOUN_FLAGS = set("FGHIJKN")


def chosen(name: str) -> set[str]:
    lines = (HERE / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def scowl(share: Path, size: int) -> set[str]:
    """The words of American English, without names and abbreviations."""
    folder = share / "dict/scowl"
    files = [*folder.glob("english-words.*"), *folder.glob("american-words.*")]
    within = (file for file in files if int(file.suffix[1:]) <= size)
    return {word for file in within for word in file.read_text(encoding="utf-8").split()}


def is_inflected(word: str, words: set[str]) -> bool:
    """Whether it is another word with -s or -ed, as the spelling suggests."""
    endings = [("(?<!s)s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ied", "y")]
    stems = {re.sub(f"{ending}$", rest, word) for ending, rest in endings}
    return any(stem in words for stem in stems - {word})


def english(share: Path) -> tuple[set[str], set[str]]:
    common = scowl(share, COMMON)
    guesses = {word for word in scowl(share, WIDE) if re.fullmatch("[a-z]{5}", word)}
    guesses -= chosen("en-banned")
    secrets = {word for word in guesses & common if not is_inflected(word, common)}
    return secrets - chosen("en-rare"), guesses


def russian(share: Path) -> tuple[set[str], set[str]]:
    """Nouns, with ё written as е."""
    entries = (share / "hunspell/ru_RU.dic").read_text(encoding="utf-8").replace("ё", "е")
    words = re.findall(r"^([а-я]{5})(?:/(\w+))?$", entries, re.MULTILINE)
    known = {word for word, _ in words}
    nouns = {word for word, flags in words if NOUN_FLAGS & set(flags)}
    secrets, irregular = chosen("ru-common"), chosen("ru-irregular")
    if unknown := (secrets | irregular) - known:
        sys.exit(f"not in the dictionary: {' '.join(sorted(unknown))}")
    return secrets, (nouns | secrets | irregular) - chosen("ru-banned")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="the packages' data")
    share = parser.parse_args().share
    for name, derive in [("en", english), ("ru", russian)]:
        for kind, words in zip(["secrets", "guesses"], derive(share), strict=True):
            path, text = LISTS / f"{name}-{kind}.txt", "\n".join(sorted(words)) + "\n"
            if not path.exists():
                path.write_text(text, encoding="utf-8", newline="\n")
            elif path.read_text(encoding="utf-8") != text:
                sys.exit(f"{path.name} differs from what these dictionaries give")
            print(f"{path.name}: {len(words)} words")


if __name__ == "__main__":
    main()
