"""Entities: their names over world time, and merges."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from erstwhile.domain.edits import EntityUpsert, Keep, kept
from erstwhile.domain.time import BEGINNING, WorldTime


class Name(NamedTuple):
    text: str | None
    since: WorldTime | None = None

    @property
    def start(self) -> int:
        return self.since.start if self.since else BEGINNING


@dataclass(slots=True, unsafe_hash=True)
class Entity:
    """Never changed in place. It is not frozen only because a frozen one is slower to make."""

    key: str
    names: tuple[Name, ...] = ()
    """Earliest first."""
    type: str | None = None
    aliases: tuple[str, ...] = ()
    merged_into: str | None = None
    """The key that the merge named, which may itself be merged into another."""
    root: str | None = None
    """For a merged entity, the one that its key now finds."""
    members: tuple[str, ...] = ()
    """For an entity that is not merged, every other key that finds it."""
    recorded_at: int = field(default=0, compare=False)

    @property
    def canonical(self) -> str:
        return self.root or self.key

    @property
    def all_names(self) -> list[str]:
        """Its latest name, its earlier ones, its aliases, and last its key."""
        return [*(name.text for name in reversed(self.names) if name.text), *self.aliases, self.key]

    def name_at(self, at: WorldTime) -> str | None:
        """The latest name taken by the end of the period; before the first, the first."""
        names = self.names if len(self.names) < 2 else self.names_by(at)
        return names[-1].text if names else None

    def former_names(self, at: WorldTime) -> list[tuple[str, WorldTime | None, WorldTime | None]]:
        """Those before `name_at`, earliest first, each with when it was taken and when it was given up."""
        return [(old.text, old.since, new.since) for old, new in pairwise(self.names_by(at)) if old.text is not None]

    def names_by(self, at: WorldTime) -> tuple[Name, ...]:
        return tuple(name for name in self.names if name.start < at.end) or self.names[:1]


def composed(key: str) -> str:
    """Keys that look the same are the same, whether an accent was typed with its letter or after it."""
    return normalize("NFC", key)


def upserted(present: Entity | None, edit: EntityUpsert) -> Entity:
    present = present or Entity(edit.key)
    aliases = present.aliases if isinstance(edit.aliases, Keep) else tuple(dict.fromkeys(edit.aliases or ()))
    names = present.names
    if not isinstance(edit.name, Keep):
        later = names[len(present.names_by(edit.name_at)) :] if edit.name_at else ()
        earlier = _named(names[: len(names) - len(later)], Name(edit.name, edit.name_from))
        names = (*earlier, *later)
    return replace(present, names=names, type=kept(edit.type, present.type), aliases=aliases)


def _named(names: tuple[Name, ...], name: Name) -> tuple[Name, ...]:
    if name.since:  # A renaming in the world.
        others = [each for each in names if each.start != name.start]
        return tuple(sorted([*others, name], key=lambda each: each.start))
    if len(names) <= 1 and name.text is None:
        return ()
    return (*names[:-1], Name(name.text, names[-1].since if names else None))


def rerooted(family: Mapping[str, Entity]) -> list[Entity]:
    """Whole families of merged entities, with `root` and `members` brought in line with `merged_into`."""

    def root_of(key: str) -> str:
        while (parent := family[key].merged_into) is not None:
            key = parent
        return key

    roots = {key: root_of(key) for key in family}
    return [
        replace(entity, root=roots[key], members=())
        if entity.merged_into
        else replace(entity, root=None, members=tuple(sorted(each for each in family if roots[each] == key != each)))
        for key, entity in family.items()
    ]
