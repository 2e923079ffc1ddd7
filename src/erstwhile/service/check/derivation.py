"""The present: each fact is what the domain derives from the statements that stand, and each of those is in a fact.

One link is derived at a time, against the stored facts around it on its timelines. Those have their own turn.
"""

from collections import Counter
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from erstwhile.domain.claims import Claim, claim_of
from erstwhile.domain.derive import Derivation
from erstwhile.domain.erasure.replay import entities_in
from erstwhile.domain.facts import Fact
from erstwhile.domain.intervals import Interval
from erstwhile.domain.predicates import Predicate, Side, Timeline
from erstwhile.domain.statements import Statement, Testimony, testimonies_of
from erstwhile.domain.time import ANY
from erstwhile.service.check.problems import DAMAGE, Problem, Rule, reading
from erstwhile.store.check_reads import Columns, Filed, Record
from erstwhile.store.format import rows
from erstwhile.store.format.kinds import ENTITY, SOURCE
from erstwhile.store.read import catalog_reads
from erstwhile.store.read.lens import Lens


@dataclass(slots=True)
class _Link:
    predicate: Predicate
    facts: dict[str, Fact]
    testimonies: dict[str, list[Testimony]]
    claims: list[Claim] = field(default_factory=list)
    others: dict[str, Fact] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return f"fact {min(self.facts)}"

    def stretches(self) -> list[tuple[Timeline, Interval]]:
        starts = [claim.start for claim in self.claims]
        lines = {line for claim in self.claims for line in self.predicate.timelines(claim.thing)}
        return [(line, Interval(min(starts), max(starts))) for line in lines if line.side is not Side.PAIR]


async def derivation_problems(record: Record, counts: Counter[str]) -> AsyncIterator[list[Problem]]:
    predicates: dict[str, Predicate] = {}
    unreadable: list[Problem] = []
    with reading("predicates", unreadable):
        predicates = await catalog_reads.predicates(Lens(record.database, record.workspace, ANY, record.head))
    yield unreadable
    async for page in record.links():
        counts["derived"] += sum(map(len, page))
        yield await _of_links(record, page, predicates)
    async for keys in record.unattached():
        problems: list[Problem] = []
        for key, statements in keys:
            with reading(f"fact {key}", problems):
                if _counting(statements):
                    problems.append(
                        Problem(Rule.DERIVATION, f"fact {key}", "It is gone, but a statement of it stands.")
                    )
        yield problems


async def _of_links(record: Record, page: list[list[Filed]], predicates: Mapping[str, Predicate]) -> list[Problem]:
    problems: list[Problem] = []
    links = []
    for filed in page:
        with reading(f"fact {filed[0][0]}", problems):
            facts = {key: rows.version_of(version).fact for key, version, _ in filed}
            testimonies = {key: _counting(statements) for key, _, statements in filed}
            predicate = facts[filed[0][0]].thing.predicate
            links.append(_Link(predicates.get(predicate) or Predicate(predicate), facts, testimonies))
    await _add_claims(record, links, problems)
    wanted = [(link, stretch) for link in links for stretch in link.stretches()]
    for (link, _), versions in zip(wanted, await record.windows([stretch for _, stretch in wanted]), strict=True):
        for row in versions:
            with suppress(*DAMAGE):  # It is reported with its own link.
                if (version := rows.version_of(row)).key not in link.facts:
                    link.others[version.key] = version.fact
    for link in links:
        with reading(link.name, problems):
            problems += _differences(link)
    return problems


async def _add_claims(record: Record, links: list[_Link], problems: list[Problem]) -> None:
    testimonies = (each for link in links for filed in link.testimonies.values() for each in filed)
    said: list[Statement] = []
    for assertion, amendments in testimonies:
        said += [assertion, *amendments]
    entities = await record.known(ENTITY, ((key, record.head) for each in said for key in entities_in(each)))
    sources = await record.known(SOURCE, ((each.source, record.head) for each in said if each.source))

    def canonical(key: str) -> str:
        row = entities.get((key, record.head))
        return rows.entity_in(row).canonical if row else key

    def source_date(key: str) -> int | None:
        date: int | None = sources.get((key, record.head), {}).get("occurred_at")
        return date

    for link in links:
        with reading(link.name, problems):
            link.claims = [claim_of(e, canonical, source_date) for filed in link.testimonies.values() for e in filed]


def _differences(link: _Link) -> Iterator[Problem]:
    homes = {each.assertion.id: key for key, filed in link.testimonies.items() for each in filed}
    derivation = Derivation(link.claims, link.others, link.predicate)
    keys = [{homes[claim.id] for claim in stint.claims} for stint in derivation.stints]
    firsts = Counter(map(min, keys))
    misfiled = {key for own in keys if len(own) > 1 or firsts[min(own)] > 1 for key in own}
    derived = derivation.facts(dict(enumerate(map(min, keys))))
    for key, fact in link.facts.items():
        if not link.testimonies[key]:
            yield Problem(Rule.DERIVATION, f"fact {key}", "No statement stands for it.")
        elif key in misfiled or key not in derived:
            yield Problem(Rule.DERIVATION, f"fact {key}", "Its statements do not make one fact of their own.")
        elif parts := [name for name in Fact._fields if getattr(fact, name) != getattr(derived[key], name)]:
            yield Problem(Rule.DERIVATION, f"fact {key}", f"Its statements give another {', '.join(parts)}.")


def _counting(statements: list[Columns]) -> list[Testimony]:
    return [each for each in testimonies_of([rows.statement_of(row) for row in statements]) if each.counts]
