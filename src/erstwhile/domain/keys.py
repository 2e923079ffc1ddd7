"""Which fact keeps which key, when facts change, join or split."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from erstwhile.domain.facts import Fact


class Holder(NamedTuple):
    fact: Fact
    lines: Sequence[str]
    """The `line` of each of its assertions."""


def inherited_keys(old: Mapping[str, Holder], new: Sequence[Holder]) -> dict[int, str]:
    """Old keys by the index of the new fact that has each. An unchanged fact keeps its key; otherwise the oldest key
    follows its oldest assertion. A key that is left over is retracted, and a fact that is left over is new."""
    places: dict[str, list[int]] = defaultdict(list)
    for index, holder in enumerate(new):
        for line in holder.lines:
            places[line].append(index)
    keys: dict[int, str] = {}
    left = sorted(old)
    for must_be_unchanged in (True, False):
        waiting, left = left, []
        for key in waiting:
            heirs = (index for line in sorted(old[key].lines) for index in places.get(line, ()) if index not in keys)
            heir = next((i for i in heirs if not must_be_unchanged or is_unchanged(old[key].fact, new[i].fact)), None)
            if heir is None:
                left.append(key)
            else:
                keys[heir] = key
    return keys


def is_unchanged(old: Fact, new: Fact) -> bool:
    return (old.thing, old.valid_from, old.start, old.stated_end) == (
        new.thing,
        new.valid_from,
        new.start,
        new.stated_end,
    )
