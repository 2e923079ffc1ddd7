"""Suggestions: a sample chooses each predicate's timeline, and then all its facts say what declaring it would end."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from erstwhile.domain.claims import Claim, claim_of
from erstwhile.domain.derive import Derivation
from erstwhile.domain.facts import Version, succeeded
from erstwhile.domain.intervals import EndKind
from erstwhile.domain.predicates import Predicate, Side
from erstwhile.domain.questions.suggestions import declaring, suggested_side
from erstwhile.domain.statements import testimonies_of
from erstwhile.domain.time import ANY
from erstwhile.domain.values import ValueType
from erstwhile.service.read.view import View
from erstwhile.store.questions import timeline_reads
from erstwhile.store.read import catalog_reads

EXAMPLES = 5
PREDICATES_AT_ONCE = 20


@dataclass(slots=True)
class Suggestion:
    predicate: Predicate
    """As it would be declared."""
    would_end: int = 0
    examples: list[Version] = field(default_factory=list)


async def suggestions(view: View) -> list[Suggestion]:
    sides = await _chosen_sides(view)
    found = {key: Suggestion(declaring(key, side)) for key, side in sides.items()}
    for of_objects in (False, True):
        wanted = {key: side for key, side in sides.items() if (side is Side.OBJECT) == of_objects}
        async for lines in timeline_reads.overlapping_lines(view, wanted, ANY):
            claims = await _claims(view, [each for line in lines.values() for each in line])
            for key, line in lines.items():
                suggestion = found[key.predicate]
                ended = _ended(line, claims, suggestion.predicate)
                suggestion.would_end += len(ended)
                suggestion.examples += [each for each in line if each.key in ended][
                    : EXAMPLES - len(suggestion.examples)
                ]
    return [each for each in found.values() if each.would_end]


async def value_types(view: View, predicates: Sequence[str]) -> list[ValueType | None]:
    """For each, the type that is declared, or else the one that all its facts have."""
    declared, shared = await catalog_reads.predicates(view), await timeline_reads.shared_value_types(view, predicates)
    return [declared[key].value_type or found for key, found in zip(predicates, shared, strict=True)]


async def _chosen_sides(view: View) -> dict[str, Side]:
    keys = [key for key, each in (await catalog_reads.predicates(view)).items() if not (each.sides or each.timeless)]
    sides = {}
    for offset in range(0, len(keys), PREDICATES_AT_ONCE):
        batch = keys[offset : offset + PREDICATES_AT_ONCE]
        for key, (by_subject, by_object) in zip(batch, await timeline_reads.samples(view, batch), strict=True):
            if side := suggested_side(key, by_subject, by_object):
                sides[key] = side
    return sides


async def _claims(view: View, versions: Sequence[Version]) -> dict[str, list[Claim]]:
    """The claims of the facts that were stated more than once, which a declaration may split: A, B, and A again."""
    keys = [each.key for each in versions if each.fact.end_kind is not EndKind.STATED]
    statements = await timeline_reads.repeated_statements(view, keys)
    cited = list({each.source for filed in statements.values() for each in filed if each.source})
    sources = await catalog_reads.sources(view, [(key, view.stamp) for key in cited])
    dates = {source.key: source.occurred_at for source in sources if source}
    things = {each.key: each.fact.thing for each in versions}
    # The fact already says which entities the keys of its claims find.
    return {
        key: [
            claim_of(testimony, str, dates.get)._replace(thing=things[key])
            for testimony in testimonies_of(filed)
            if testimony.counts
        ]
        for key, filed in statements.items()
    }


def _ended(line: Sequence[Version], claims: dict[str, list[Claim]], predicate: Predicate) -> set[str]:
    """The facts of one timeline that would be succeeded. One that is split off has no key yet, and gets a stand-in."""
    others = {each.key: each.fact for each in line if each.key not in claims}
    homes = {claim.id: each.key for each in line for claim in claims.get(each.key, ())}
    derivation = Derivation((claim for each in line for claim in claims.get(each.key, ())), others, predicate)
    places: dict[str, int] = {}
    for index, stint in enumerate(derivation.stints):
        id = stint.claims[0].id
        places[id if homes[id] in places else homes[id]] = index
    facts = succeeded(others | derivation.facts({index: key for key, index in places.items()}), {}, predicate)
    return {key for key, fact in facts.items() if fact.end_kind is EndKind.SUCCEEDED}
