import sys


def say(message: str) -> None:
    """Tell the person what they are waiting for, on stderr, so that a command's output stays clean."""
    print(message, file=sys.stderr, flush=True)
