"""RDF as N-Quads. Each fact is a named graph of one triple, and the default graph says when it holds."""

from collections.abc import AsyncIterator, Iterator
from decimal import Decimal
from json import JSONEncoder
from urllib.parse import quote

from erstwhile.domain.entities import Entity
from erstwhile.domain.facts import Version
from erstwhile.store.read import export_reads
from erstwhile.store.read.export_reads import Citation
from erstwhile.store.read.lens import Lens
from erstwhile.transfer.exporting.properties import fact_properties, value_type

VOCABULARY = "urn:erstwhile:vocabulary#"
RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
XSD = "http://www.w3.org/2001/XMLSchema#"
LABEL = "http://www.w3.org/2000/01/rdf-schema#label"
ALIAS = "http://www.w3.org/2004/02/skos/core#altLabel"
_TIMES = ("valid_from", "valid_until", "holds_from", "holds_until", "occurred_at", "recorded_at")

# Every escape that JSON writes is one of N-Quads too.
_string = JSONEncoder(ensure_ascii=False).encode


async def as_quads(lens: Lens, base: str | None) -> AsyncIterator[str]:
    base = base or f"urn:erstwhile:workspace:{lens.workspace}:"
    async for entities in export_reads.entity_pages(lens):
        yield "".join(line for entity in entities for line in _entity_lines(base, entity, entity.name_at(lens.at)))
    async for facts in export_reads.fact_pages(lens):
        yield "".join(line for version, cited in facts for line in _fact_lines(base, version, cited))


def _entity_lines(base: str, entity: Entity, name: str | None) -> Iterator[str]:
    node = _iri(base, "entity", entity.key)
    yield f"{node} <{VOCABULARY}key> {_string(entity.key)} .\n"
    if name is not None:
        yield f"{node} <{LABEL}> {_string(name)} .\n"
    if entity.type:
        yield f"{node} <{RDF}type> {_iri(base, 'type', entity.type)} .\n"
    for alias in entity.aliases:
        yield f"{node} <{ALIAS}> {_string(alias)} .\n"


def _fact_lines(base: str, version: Version, cited: Citation) -> Iterator[str]:
    subject, predicate, other, value, _ = version.fact.thing
    graph = _iri(base, "fact", version.key)
    end = _literal(value) if value else _iri(base, "entity", other or "")
    yield f"{_iri(base, 'entity', subject)} {_iri(base, 'predicate', predicate)} {end} {graph} .\n"
    for name, given in fact_properties(version, cited).items():
        if given is None:
            continue
        if name in _TIMES:
            term = _time(given)
        elif name == "source":
            term = _iri(base, "source", given)
        elif name == "confidence":
            term = f'"{given!r}"^^<{XSD}double>'
        else:
            term = _literal(given) if name == "qualifiers" else _string(given)
        first, _, rest = name.partition("_")
        yield f"{graph} <{VOCABULARY}{first}{rest.title()}> {term} .\n"


def _iri(base: str, kind: str, key: str) -> str:
    segment = quote(key, safe="") if key.strip(".") else "%2E" * len(key)  # ".." would be read as a step up.
    return f"<{base}{kind}/{segment}>"


def _literal(value: str) -> str:
    match value_type(value):
        case "string":
            return value
        case "boolean":
            return f'"{value}"^^<{XSD}boolean>'
        case "number":
            digits = format(Decimal(value), "f")
            return f'"{digits}"^^<{XSD}{"decimal" if "." in digits else "integer"}>'
    return f"{_string(value)}^^<{RDF}JSON>"


def _time(text: str) -> str:
    kind = "dateTime" if "T" in text else ("gYear", "gYearMonth", "date")[text.count("-", 1)]
    return f'"{text}"^^<{XSD}{kind}>'
