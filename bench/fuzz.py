"""Fuzzes one of our parsers, led by coverage, and prints the shortest text of each kind of failure.

uv run --with atheris python -m bench.fuzz times --seconds 120
"""

import os
import random
import re
import sys
import time
import traceback

import click

_TOKEN = re.compile(r'"[^"]*"|\w+|.', re.DOTALL)


def mutated(text: str, words: list[str], rng: random.Random) -> str:
    """With a few of its tokens replaced, added or repeated, so that much of it still parses."""
    tokens = _TOKEN.findall(text) or [""]
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        place = rng.choice([at for at, each in enumerate(tokens) if len(each) > 1 or each.isalnum()] or [0])
        place = place if rng.random() < 0.7 else rng.randrange(len(tokens))
        word = rng.choice(rng.choice([words, words, tokens]))
        tokens[place] = rng.choice([word, word, word, f"{tokens[place]} {word}", word + tokens[place]])
    return "".join(tokens)


@click.command(help=__doc__)
@click.argument("parser", type=click.Choice(["times", "cursors", "json", "model"]))
@click.option("--seconds", default=120, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(parser: str, seconds: int, seed: int) -> None:
    import atheris

    with atheris.instrument_imports(include=["erstwhile"]):
        from bench.fuzz_targets import TARGETS

    target, end, tried, failures = TARGETS[parser], time.monotonic() + seconds, 0, {}

    def mutate(data: bytes, most: int, seed: int) -> bytes:
        rng = random.Random(seed)
        if rng.random() < 0.2:
            return atheris.Mutate(data, most)
        text = rng.choice(target.samples) if rng.random() < 0.3 else data.decode(errors="ignore")
        return mutated(text, target.words, rng).encode()[:most]

    def attempt(data: bytes) -> None:
        nonlocal tried
        text, tried = data.decode(errors="ignore"), tried + 1
        try:
            target.check(text)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            kind = f"{type(error).__name__} at {frame.filename}:{frame.lineno}"
            failures[kind] = min(failures.get(kind, text), text, key=len)
        if time.monotonic() > end:
            for kind, shortest in failures.items():
                click.echo(f"{kind}\n  {shortest!r}")
            click.echo(f"{tried:,} texts, {len(failures)} kinds of failure")
            os._exit(bool(failures))  # To libFuzzer any exception is a crash.

    flags = [f"-seed={seed}", "-max_len=8000", "-len_control=0", "-verbosity=0", "-timeout=60"]
    atheris.Setup([sys.argv[0], *flags], attempt, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
