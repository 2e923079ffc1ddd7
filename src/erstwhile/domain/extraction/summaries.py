"""A proposed statement in one line."""

from collections.abc import Mapping

from erstwhile.domain.edits import FactAssert, FactEnd, FactRetract, as_input
from erstwhile.domain.extraction.choosing import Stated
from erstwhile.domain.facts import Fact
from erstwhile.domain.search.packets import fact_line
from erstwhile.domain.values import canonical

_CORRECTABLE = ("object", "value", "qualifiers", "confidence", "validFrom", "validUntil")


def summary_of(statement: Stated, fact: Fact | None, names: Mapping[str, str]) -> str:
    """`fact` is the one that it ends, corrects or retracts."""
    given = as_input(statement)

    def shown(field: str) -> str:
        value = given.get(field)
        if field in ("subject", "object") and value:
            return names.get(value, str(value))
        is_json = field in ("value", "qualifiers", "confidence") or value is None
        return canonical(value)[:200] if is_json else str(value)

    thing = " ".join(shown(each) for each in ("subject", "predicate", "object", "value", "qualifiers") if each in given)
    until = f"until {shown('validUntil')}" if "validUntil" in given else "ended" if given.get("endUnknown") else ""
    if isinstance(statement, FactAssert):
        return ", ".join(filter(None, (thing, f"from {shown('validFrom')}" if "validFrom" in given else "", until)))
    target = fact_line(fact, names).removeprefix("- ") if fact else given.get("key") or thing
    if isinstance(statement, FactRetract):
        return f"Retract {target}"
    if isinstance(statement, FactEnd):
        return f"End {target}: {until if 'validUntil' in given else 'date unknown'}"
    return f"Correct {target}: " + ", ".join(f"{each} {shown(each)}" for each in _CORRECTABLE if each in given)
