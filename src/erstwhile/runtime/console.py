import logging
import sys

logger = logging.getLogger("erstwhile.console")
"""Given a level when standard error is a JSON log, which plain lines would break."""


def say(message: str) -> None:
    """Tell the person what they are waiting for, on stderr, so that a command's output stays clean."""
    if logger.level:
        logger.info("%s", message)
    else:
        print(message, file=sys.stderr, flush=True)
