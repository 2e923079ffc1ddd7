"""Finding all that an erasure is about, before any of it is gone."""

from collections import defaultdict
from dataclasses import dataclass, field

from erstwhile.domain.entities import Entity, composed
from erstwhile.domain.erasure.mentions import Mentions, is_telling, leaves, texts_of
from erstwhile.domain.erasure.removal import Doomed, Erasable, Span, known, stamps_of
from erstwhile.domain.ids import stamp_of
from erstwhile.domain.snapshots.runs import is_bare
from erstwhile.domain.statements import Assertion, Statement
from erstwhile.domain.time import FOREVER
from erstwhile.domain.values import decoded
from erstwhile.store.erasure import Vault
from erstwhile.store.format.kinds import PROPOSAL, REJECTION


@dataclass(slots=True)
class Survey:
    kin: dict[str, frozenset[str]]
    """For each entity that was ever part of a merge, all that merges have ever joined it to."""
    doomed: Doomed = field(default_factory=Doomed)
    exists: bool = False
    relatives: list[Span[Entity]] = field(default_factory=list)
    """Every version of the erased entities, and of their kin."""
    touched: set[str] = field(default_factory=set)
    """The facts that lose a statement, or an end."""
    bare: set[str] = field(default_factory=set)
    """Those keys of `touched` that were never a fact's."""
    vanishing: set[str] = field(default_factory=set)
    stamps: set[int] = field(default_factory=set)
    """The commits that wrote any of it."""
    anywhere: Mentions = field(default_factory=Mentions)
    """Words that give it away wherever they stand."""
    nearby: Mentions = field(default_factory=Mentions)
    """Words that other things share, which give it away only in those commits."""
    names: set[str] = field(default_factory=set)
    """What to look for afterwards, in the text of other things."""
    values: set[str] = field(default_factory=set)

    def family(self, key: str) -> frozenset[str]:
        return self.kin.get(key, frozenset([key]))

    def hear(self, key: str, statement: Statement) -> None:
        self.touched.add(key)
        if isinstance(statement, Assertion) and is_bare(statement.words):
            self.bare.add(key)
        self.stamps.add(stamp_of(statement.id))
        quote, value, qualifiers = texts_of(statement)
        self.anywhere.add_phrases([quote])
        self.values.update(value)
        self.nearby.add_phrases(qualifiers)


async def survey(vault: Vault, kind: Erasable, key: str) -> Survey:
    found = Survey(_kin(await vault.merges()))
    await {Erasable.ENTITY: _entity, Erasable.FACT: _fact, Erasable.SOURCE: _source}[kind](vault, key, found)
    if not found.exists:  # It may have been proposed, or refused, and never recorded.
        found.anywhere.add_keys([key])
        found.exists = await _was_offered(vault, key)
    found.anywhere.add_keys(found.vanishing)
    values = set(filter(is_telling, found.values))
    own = values - await vault.shared_values(values, found.vanishing)
    found.anywhere.add_phrases(own)
    found.nearby.add_phrases(values)
    if kind is Erasable.FACT:
        found.names = own
    return found


async def _was_offered(vault: Vault, key: str) -> bool:
    for kind, name in ((PROPOSAL, "edits"), (REJECTION, "input")):
        async for row in vault.listed(kind):
            if key in leaves(decoded(row.get(name, "null"))):
                return True
    return False


async def _entity(vault: Vault, key: str, found: Survey) -> None:
    """Keys that find one entity are one person or thing, and go together."""
    found.relatives = await vault.entities(found.family(key))
    present = {each.key: each for each in known(found.relatives, FOREVER - 1)}
    if key not in present:
        if composed(key) != key:
            await _entity(vault, composed(key), found)
        return
    keys = frozenset(each.key for each in present.values() if each.canonical == present[key].canonical)
    found.exists, found.doomed = True, Doomed(entities=keys)
    own = [span for span in found.relatives if span.content.key in keys]
    names = {text for entity, *_ in own for text in (*(each.text for each in entity.names), *entity.aliases) if text}
    found.names = set(filter(is_telling, names | keys))
    found.anywhere.add_keys(keys)
    found.anywhere.add_phrases(names)
    found.stamps = stamps_of(own)
    async for fact, statement in vault.statements(entities=keys):
        if found.doomed.touches(statement):
            found.hear(fact, statement)
    found.vanishing = set(found.touched)
    found.touched |= await vault.keys(entities=keys)


async def _fact(vault: Vault, key: str, found: Survey) -> None:
    assertions = set()
    async for _, statement in vault.statements(fact=key):
        found.hear(key, statement)
        if isinstance(statement, Assertion):
            assertions.add(statement.id)
    for version in (await vault.pasts([key]))[key].versions:
        subject, predicate, other, value, _ = version.fact.thing
        found.nearby.add_phrases([other])
        for end in [other] if other else leaves(decoded(value or "null")):
            found.anywhere.add_link(subject, predicate, end)
    found.exists, found.doomed = bool(assertions), Doomed(assertions=frozenset(assertions))
    found.vanishing = set(found.touched)


async def _source(vault: Vault, key: str, found: Survey) -> None:
    texts = await vault.source_texts(key)
    found.doomed = Doomed(source=key)
    found.anywhere.add_keys([key])
    found.anywhere.add_phrases(texts)
    found.stamps = stamps_of((await vault.source_dates([key])).get(key, ()))
    async for fact, statement in vault.statements(source=key):
        found.hear(fact, statement)
    found.exists = bool(texts or found.touched)
    found.vanishing = found.touched - await vault.backed_by_others(found.touched, key)


def _kin(merges: list[list[str]]) -> dict[str, frozenset[str]]:
    joined: dict[str, set[str]] = defaultdict(set)
    for key, root in merges:
        joined[key].add(root)
        joined[root].add(key)
    kin: dict[str, frozenset[str]] = {}
    for key in joined:
        family, more = set[str](), set() if key in kin else {key}
        while more:
            family |= more
            more = {other for each in more for other in joined[each]} - family
        kin |= dict.fromkeys(family, frozenset(family))
    return kin
