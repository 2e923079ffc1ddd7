"""What an edit must satisfy by itself, whatever the graph holds."""

import re
from typing import Any

from erstwhile.domain.edits import KEEP, Checked, FactAssert, FactCorrect, FactEnd, Keep
from erstwhile.domain.errors import BadInput, ErrorCode, Refusal, quoted
from erstwhile.domain.facts import Fact
from erstwhile.domain.intervals import check_interval
from erstwhile.domain.statements import Thing, Words
from erstwhile.domain.time import ANY, WorldTime
from erstwhile.domain.values import canonical, checked_text

# Two keys share an index entry, and Neo4j allows one of about 8 kB.
MAX_KEY_LENGTH = 512
MAX_TEXT_LENGTH = 100_000
MAX_SOURCE_TEXT_LENGTH = 2_000_000

_UNFIT_FOR_KEYS = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


def invalid(message: str, *field: str) -> Refusal:
    return Refusal(ErrorCode.INVALID_INPUT, message, *field)


def is_key(key: str) -> bool:
    return bool(key.strip()) and len(key) <= MAX_KEY_LENGTH and not _UNFIT_FOR_KEYS.search(key)


def check_key(key: str | Keep | None, field: str) -> None:
    if isinstance(key, str) and not is_key(key):
        check_text(key, field, MAX_KEY_LENGTH)
        raise invalid(f"`{field}` must not be blank or hold control characters, as {quoted(key)} does.", field)


def check_text(text: str | Keep | None, field: str, limit: int = MAX_TEXT_LENGTH) -> None:
    if not isinstance(text, str):
        return
    if len(text) > limit:
        raise Refusal(ErrorCode.TOO_LARGE, f"`{field}` has {len(text):,} characters; the limit is {limit:,}.", field)
    try:
        checked_text(text)
    except BadInput as error:
        raise invalid(str(error), field) from None


def bound(time: WorldTime | None, field: str, now: int) -> WorldTime | None:
    if time == ANY:
        raise invalid(f'"any" is a way to ask, not a time. Give `{field}` a date, or leave it out.', field)
    return time and time.resolved(now)


def words_of(edit: FactAssert | Checked, now: int) -> Words:
    if isinstance(edit, Checked):
        return edit.words
    for field in ("subject", "predicate", "object", "source"):
        check_key(getattr(edit, field), field)
    check_text(edit.quote, "quote")
    thing = Thing(edit.subject, edit.predicate, edit.object, _json(edit.value, "value"), _qualifiers(edit.qualifiers))
    _check_other_end(thing)
    valid_from, valid_until = bound(edit.valid_from, "validFrom", now), bound(edit.valid_until, "validUntil", now)
    check_interval(valid_from, valid_until)
    end_unknown = bool(edit.end_unknown) and not valid_until  # A stated end beats it.
    return Words(
        thing, valid_from, valid_until, end_unknown, _confidence(edit.confidence), edit.quote, edit.occurred_at
    )


def end_parts(edit: FactEnd, fact: Fact, now: int) -> dict[str, Any]:
    if fact.stated_end:
        message = f"This fact already ends on {fact.stated_end.text}. If that is wrong, correct it with factCorrect."
        raise invalid(message, "validUntil" if edit.valid_until else "endUnknown")
    valid_until = bound(edit.valid_until, "validUntil", now)
    if not valid_until and not edit.end_unknown:
        raise invalid("Say when it ended with `validUntil`, or set `endUnknown`.", "validUntil")
    check_interval(fact.valid_from, valid_until)
    return {"valid_until": valid_until} if valid_until else {}


def correction_parts(edit: FactCorrect, fact: Fact, now: int) -> dict[str, Any]:
    parts: dict[str, Any] = {}
    # A new object takes the place of a value, and the other way round.
    if not isinstance(edit.object, Keep):
        check_key(edit.object, "object")
        parts |= {"object": edit.object, "value": None} if edit.object else {"object": None}
    if edit.value is not KEEP:
        parts["value"] = _json(edit.value, "value")
        if edit.value is not None:
            parts.setdefault("object", None)
    if edit.qualifiers is not KEEP:
        parts["qualifiers"] = _qualifiers(edit.qualifiers)
    _check_other_end(fact.thing._replace(**parts))
    if not isinstance(edit.confidence, Keep):
        parts["confidence"] = _confidence(edit.confidence)
    if not isinstance(edit.valid_from, Keep):
        parts["valid_from"] = bound(edit.valid_from, "validFrom", now)
    if not isinstance(edit.valid_until, Keep):
        parts["valid_until"] = bound(edit.valid_until, "validUntil", now)
    field = "validUntil" if "valid_until" in parts else "validFrom"
    check_interval(parts.get("valid_from", fact.valid_from), parts.get("valid_until", fact.stated_end), field)
    return parts


def _check_other_end(thing: Thing) -> None:
    if thing.object is None and thing.value is None:
        raise invalid("A fact needs an `object` (an entity's key) or a `value`.", "object")
    if thing.object is not None and thing.value is not None:
        raise invalid("A fact has an `object` or a `value`, not both. Put the detail in `qualifiers`.", "value")


def _json(value: Any, field: str) -> str | None:
    if value is None:
        return None
    try:
        text = canonical(value)
    except BadInput as error:
        raise Refusal(ErrorCode.INVALID_VALUE, str(error), field) from None
    check_text(text, field)
    return text


def _qualifiers(qualifiers: Any) -> str | None:
    if qualifiers is not None and not isinstance(qualifiers, dict):
        raise invalid('`qualifiers` must be a JSON object, such as {"percent": 30}.', "qualifiers")
    return _json(qualifiers or None, "qualifiers")


def _confidence(confidence: float | None) -> float | None:
    if confidence is not None and not 0 <= confidence <= 1:
        raise invalid(f"`confidence` is from 0 to 1, which {confidence} is not.", "confidence")
    return None if confidence is None else abs(float(confidence))
