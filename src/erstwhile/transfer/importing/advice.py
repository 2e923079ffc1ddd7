"""Messages that end in advice about a flag, kept in parts, so that a form can offer its own control instead."""

from collections.abc import Iterable
from typing import Self

from erstwhile.domain.errors import encodable


class Advised(str):
    """The whole message. `option` is the one that settles `cause`, and `choices` are values that it might take."""

    __slots__ = ("cause", "choices", "option")
    cause: str
    option: str
    choices: list[str]

    @classmethod
    def of(cls, cause: str, option: str, advice: str, choices: Iterable[str] = ()) -> Self:
        return cls.worded(f"{cause} {advice}", cause, option, choices)

    @classmethod
    def worded(cls, message: str, cause: str, option: str, choices: Iterable[str] = ()) -> Self:
        made = cls(message)
        made.cause, made.option, made.choices = cause, option, list(map(encodable, choices))
        return made


def said(error: BaseException) -> str:
    """As `str`, which would drop the parts."""
    return error.args[0] if error.args and isinstance(error.args[0], Advised) else str(error)


def framed(before: str, message: str, after: str = "") -> str:
    whole = f"{before}{message}{after}"
    if isinstance(message, Advised):
        return Advised.worded(whole, f"{before}{message.cause}{after}", message.option, message.choices)
    return whole
