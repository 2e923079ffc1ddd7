"""What the English name of a predicate hints at. It only ever counts against a suggestion.

Dates cannot tell three hires of one firm from three heads of one project, or two skills from two job titles.
"""

import re

from erstwhile.domain.predicates import Side


def _any_of(stems: str) -> str:
    return f"(?:^|_)(?:{'|'.join(stems.split())})(?:s|e?d|e?rs?|ors?|es?)?(?:_|$)"


_ROLES = "lead head chair manage run direct own hold coach captain govern command supervise employ ceo president"
_SETS = "friend skill tag alias language award author customer supplier partner invest contribut participat"
_BARE_VERB_OR_PLURAL = r"^(?:has_)?[a-z]+[^sui_]s$"

_MANY_PER_SUBJECT = re.compile(f"_(?:on|with)$|{_BARE_VERB_OR_PLURAL}|{_any_of(f'{_SETS} child parent')}")
_MANY_PER_OBJECT = re.compile(
    f"_(?:on|with|in|at|to|for|by)$|{_BARE_VERB_OR_PLURAL}|{_any_of(f'{_SETS} member part employee employer')}"
)
_ROLE = re.compile(f"^(?:is_)?(?:(?:{'|'.join(_ROLES.split())})(?:e?s|(?:e?r|or)?_of))$")


def hints_at_several(key: str, side: Side) -> bool:
    """Whether the name reads as if one subject, or one object, has several such facts at a time."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|[\s-]+", "_", key).lower()
    if _ROLE.match(name):  # A thing has one head, who may head several.
        return side is Side.SUBJECT
    return (_MANY_PER_SUBJECT if side is Side.SUBJECT else _MANY_PER_OBJECT).search(name) is not None
