"""The facts that a commit has opened, with the testimonies filed under each."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from erstwhile.domain.facts import Fact
from erstwhile.domain.statements import Link, Testimony, testimonies_of
from erstwhile.service.write.catalog import Item
from erstwhile.store.format.rows import link_digest
from erstwhile.store.write.snapshot import NOTHING_FILED, Snapshot


class Action(NamedTuple):
    """What an edit did to a fact, for the log."""

    step: int
    source: str | None = None
    occurred_at: int | None = None
    corrects: bool = False
    cause: Item | None = None
    """The entity, source or predicate whose own change set this off."""


@dataclass(slots=True)
class File:
    fact: Fact | None
    testimonies: dict[str, Testimony] = field(default_factory=dict)
    action: Action | None = None
    lines: list[str] = field(default_factory=list)
    """The `line` of each assertion that made up `fact`, whatever has become of them since."""

    def note(self, action: Action) -> None:
        """The latest direct edit speaks for the fact, in the place of the first."""
        if self.action is None:
            self.action = action
        elif action.cause is None:
            self.action = action._replace(step=self.action.step, corrects=action.corrects or self.action.corrects)


class Ledger:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.files: dict[str, File] = {}
        self.homes: dict[str, str] = {}
        """The key of the file that each assertion is in."""
        self.loose: dict[str, tuple[Testimony, Action]] = {}
        """New assertions, in no fact yet."""
        self.repeats: set[str] = set()
        """Those of them that are to be kept only if they change a fact."""
        self.dirty: set[str] = set()
        """Files whose fact is yet to be worked out again."""
        self.touched: set[Item] = set()
        """The links, timelines and the like that the outcome depends on, for telling whether two commits meet."""
        self.is_swept = False
        """An edit of an entity, a source or a predicate is at work, so a stored fact may not end where it says."""
        self._said: dict[tuple[str | None, str], set[str]] = defaultdict(set)
        self._linked: dict[str, set[str]] = defaultdict(set)

    @property
    def size(self) -> int:
        return len(self.files) + len(self.loose)

    async def open(
        self,
        keys: Iterable[str] = (),
        links: Mapping[Link, int] | None = None,
        origins: Iterable[tuple[str, str]] = (),
    ) -> set[str]:
        """Opens the facts with these keys, of these links, or citing a source on a link; and returns their keys.

        Each link has a cut. A fact that is over by then may be left out, unless it `may_reach_later`.
        """
        keys, origins = set(keys), set(origins)
        digests = {link_digest(link): cut for link, cut in (links or {}).items()}
        await self.snapshot.need(facts=keys - self.files.keys(), links=digests.items(), origins=origins)
        for digest in digests:
            keys.update(self.snapshot.links.get(digest, ()), self._linked.get(digest, ()))
        for origin in origins:
            keys.update(self.snapshot.origins.get(origin, ()))
        for key in keys - self.files.keys():
            dossier = self.snapshot.dossiers.get(key, NOTHING_FILED)
            self.files[key] = File(dossier.version.fact if dossier.version else None)
            for testimony in testimonies_of(list(dossier.statements.values())):
                self.file(key, testimony)
                if testimony.counts:
                    self.files[key].lines.append(testimony.assertion.line)
        self.touched.update(Item("fact", each) for group in (keys, digests, origins) for each in group)
        return keys

    def said(self, source: str | None, origin: str) -> list[Testimony]:
        """What a source, or nobody, has asserted of a link, among the open files and the new assertions."""
        found = (self.testimony(id) for id in sorted(self._said.get((source, origin), ())))
        return [testimony for testimony in found if testimony]

    def testimony(self, id: str) -> Testimony | None:
        if id in self.loose:
            return self.loose[id][0]
        return self.files[self.homes[id]].testimonies.get(id) if id in self.homes else None

    def add(self, testimony: Testimony, action: Action) -> None:
        self.loose[testimony.assertion.id] = testimony, action
        self._index(testimony)

    def file(self, key: str, testimony: Testimony) -> None:
        self.files[key].testimonies[testimony.assertion.id] = testimony
        self.homes[testimony.assertion.id] = key
        self._index(testimony)

    def rewrite(self, key: str, testimonies: Iterable[Testimony], action: Action) -> None:
        self.files[key].testimonies = {}
        for testimony in testimonies:
            self.file(key, testimony)
        self.touch(key, action)

    def touch(self, key: str, action: Action) -> None:
        self.files[key].note(action)
        self.dirty.add(key)
        self.is_swept |= action.cause is not None

    def set_fact(self, key: str, fact: Fact | None) -> None:
        self.files[key].fact = fact
        if fact:
            self._linked[link_digest(fact.thing.link)].add(key)

    def _index(self, testimony: Testimony) -> None:
        assertion = testimony.assertion
        self._said[assertion.source, link_digest(assertion.words.thing.link)].add(assertion.id)
