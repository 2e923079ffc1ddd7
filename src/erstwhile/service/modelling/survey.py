"""What the facts of a workspace say of its model. Each predicate is judged by a sample, but its overlaps by all."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import aclosing
from decimal import Decimal
from typing import Any

from erstwhile.domain.predicates import Predicate, Side
from erstwhile.domain.time import ANY
from erstwhile.domain.typed.drafting import Class, Findings, Inverse, Property
from erstwhile.domain.typed.model import Kind
from erstwhile.domain.values import ValueType, decoded, fits
from erstwhile.service.questions.suggestions import Suggestion, suggestions
from erstwhile.service.read.view import View
from erstwhile.store.questions import timeline_reads
from erstwhile.store.read import catalog_reads, fact_reads, model_reads
from erstwhile.store.read.fact_reads import FIRST, FactFilter

SAMPLE = 2_000
_INT = range(-(2**31), 2**31)


async def survey(view: View) -> Findings:
    findings = Findings({key: Class(key) for key in await model_reads.entity_types(view)})
    suggested = {each.predicate.key: each for each in await suggestions(view)}
    for predicate in (await catalog_reads.predicates(view)).values():
        await _add_predicate(findings, view, predicate, suggested.get(predicate.key))
    return findings


async def _add_predicate(findings: Findings, view: View, predicate: Predicate, suggested: Suggestion | None) -> None:
    key = predicate.key
    if key in view.hidden:
        findings.notes.append(f"Left out {key}: it is restricted to a grant which this token lacks.")
        return
    [facts] = await fact_reads.fact_pages(view, ("all",), [None], FactFilter(key), FIRST, SAMPLE)
    ends = [end for each in facts for end in (each.subject, each.object)]
    types = [entity.type if entity else None for entity in await view.entities(ends)]
    ranges: dict[str, set[str]] = defaultdict(set)
    for subject, other in zip(types[::2], types[1::2], strict=True):
        if subject:
            ranges[subject].update(filter(None, [other]))
    values = [each.value for each in facts if each.value is not None]
    if 0 < len(values) < len(facts):
        findings.notes.append(f"Left out {key}: some of its facts have an object, and some a value.")
    elif not ranges:
        findings.notes.append(f"Left out {key}: " + ("its subjects have no type." if facts else "it has no facts."))
    else:
        timeline = suggested.predicate if suggested else predicate
        if suggested and (timeline.functional or timeline.inverse_functional):
            findings.notes.append(f"{key} looks one at a time, which would end {suggested.would_end:,} of its facts.")
        is_list = not timeline.functional and await _overlaps(view, key)
        kind = _kind(values, predicate.value_type) if values else Kind.ENTITY
        inverse = Inverse(is_list=not timeline.inverse_functional)
        findings.properties += [
            Property(key, (subject,), kind, tuple(objects), is_list, predicate.timeless, inverse)
            for subject, objects in sorted(ranges.items())
        ]


async def _overlaps(view: View, key: str) -> bool:
    async with aclosing(timeline_reads.overlapping_lines(view, {key: Side.SUBJECT}, ANY, limit=1)) as lines:
        return await anext(lines, None) is not None


def _kind(texts: Sequence[str], declared: ValueType | None) -> Kind:
    def all_fit(value_type: ValueType) -> bool:
        return declared in (None, value_type) and all(fits(text, value_type) for text in texts)

    if all_fit(ValueType.NUMBER):
        return _number_kind(list(map(decoded, texts)))
    if all_fit(ValueType.BOOLEAN):
        return Kind.BOOLEAN
    # Four digits alone are as likely a postcode as a year.
    if all_fit(ValueType.DATE) and (declared or any("-" in text for text in texts)):
        return Kind.WORLD_TIME
    return Kind.STRING if all_fit(ValueType.STRING) else Kind.JSON


def _number_kind(numbers: Sequence[Any]) -> Kind:
    """The handiest that loses no digit."""
    if all(isinstance(each, int) and each in _INT for each in numbers):
        return Kind.INT
    return Kind.FLOAT if all(Decimal(repr(float(Decimal(each)))) == each for each in numbers) else Kind.DECIMAL
