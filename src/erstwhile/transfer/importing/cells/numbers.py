"""Numbers as people write them: 28000, 28,000.50, 28.000,50, 28 000."""

import re
from decimal import Decimal, InvalidOperation
from typing import Literal
from unicodedata import normalize

from erstwhile.domain.errors import BadInput, quoted
from erstwhile.transfer.importing.advice import Advised
from erstwhile.transfer.importing.rows import Numeral

DecimalMark = Literal["point", "comma"]


def _spelling(mark: str, group: str) -> re.Pattern[str]:
    indian = r"|[1-9]\d?(?:,\d\d)+,\d{3}" if group == "," else ""
    whole = rf"\d+|[1-9]\d{{0,2}}(?P<group>[{group} '’])\d{{3}}(?:(?P=group)\d{{3}})*{indian}"
    return re.compile(
        rf"(?P<sign>[+-]?)(?=[{mark}]?\d)(?P<whole>{whole})?(?:[{mark}](?P<part>\d+))?(?P<power>[eE][+-]?\d+)?",
        re.ASCII,
    )


_SPELLINGS: dict[DecimalMark, re.Pattern[str]] = {"point": _spelling(".", ","), "comma": _spelling(",", ".")}
# Digits that name something rather than count it: 007, a phone number, a card number, an IP address.
_CODE = re.compile(r"0\d+|\+\d[\d ]{6,}|\d{16,}|(?:[12]?\d?\d\.){3}[12]?\d?\d", re.ASCII)
_ACCOUNTANTS_NEGATIVE = re.compile(r"\((.+)\)|(.+)-")


def is_code(text: str) -> bool:
    return not isinstance(text, Numeral) and _CODE.fullmatch(text) is not None


def readings(text: str) -> dict[DecimalMark, Decimal]:
    """The number that text is under each decimal mark that it can be read with."""
    if text.isascii() and text.isdigit():
        return dict.fromkeys(_SPELLINGS, Decimal(text))
    plain = text if text.isascii() else normalize("NFKC", text).replace("−", "-")
    if plain.endswith((")", "-")) and (negative := _ACCOUNTANTS_NEGATIVE.fullmatch(plain)):
        plain = f"-{negative[1] or negative[2]}"
    found: dict[DecimalMark, Decimal] = {}
    try:
        for mark, spelling in _SPELLINGS.items():
            if isinstance(text, Numeral):
                found[mark] = Decimal(text)
            elif parts := spelling.fullmatch(plain):
                whole = re.sub(r"\D", "", parts["whole"] or "0")
                found[mark] = Decimal(f"{parts['sign']}{whole}.{parts['part'] or 0}{parts['power'] or ''}")
    except InvalidOperation:
        return {}
    return found


def read_number(text: str, mark: DecimalMark | None, *, strict: bool, lone_point_is_decimal: bool) -> Decimal | None:
    """The number that text spells, or None if it is not one. With `strict`, the other mark is not accepted."""
    found = readings(text)
    if not found:
        return None
    if mark in found:
        return found[mark]
    if strict:
        cause = f"{quoted(text)} is not a number with a decimal {mark}."
        raise BadInput(Advised.of(cause, "decimal", "--decimal says that it should be."))
    if len(set(found.values())) == 1:
        return next(iter(found.values()))
    if lone_point_is_decimal and "." in text:
        return found["point"]
    both = f"{found['point'].normalize():f} or {found['comma'].normalize():f}"
    cause = f"{quoted(text)} could be {both}, and nothing in the file settles it."
    raise BadInput(Advised.of(cause, "decimal", "Use --decimal point or --decimal comma."))
