"""GraphML and GEXF. An entity is a node, and a fact is an edge; one with a value leads to a node of its own."""

import re
from collections.abc import AsyncIterator, Callable
from typing import Any, NamedTuple

from erstwhile.domain.facts import Version
from erstwhile.domain.intervals import ALWAYS, Interval
from erstwhile.domain.time import WORLD, format_instant
from erstwhile.domain.values import canonical
from erstwhile.store.read import export_reads
from erstwhile.store.read.export_reads import Citation
from erstwhile.store.read.lens import Lens
from erstwhile.transfer.exporting.properties import fact_properties, value_text, value_type

_NODE_ATTRIBUTES = ("kind", "name", "type", "aliases", "value", "value_type")
_EDGE_ATTRIBUTES = (
    *("predicate", "valid_from", "valid_until", "end_kind", "holds_from", "holds_until", "qualifiers", "confidence"),
    # Graph tools keep "source" for an edge's first end.
    *("source_key", "quote", "occurred_at", "recorded_at"),
)
_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_SPECIAL = re.compile('[&<>"\x00-\x1f\ufffe\uffff]')
_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\t": "&#9;", "\n": "&#10;", "\r": "&#13;"}


class _Element(NamedTuple):
    id: str
    label: str
    attributes: dict[str, Any]
    interval: Interval = ALWAYS
    ends: tuple[str, str] | None = None

    @property
    def tag(self) -> str:
        return "edge" if self.ends else "node"

    @property
    def opening(self) -> str:
        ends = f' source="{_xml(self.ends[0])}" target="{_xml(self.ends[1])}"' if self.ends else ""
        return f'<{self.tag} id="{_xml(self.id)}"{ends}'


async def as_graphml(lens: Lens) -> AsyncIterator[str]:
    keys = "".join(
        f'<key id="{tag[0]}_{name}" for="{tag}" attr.name="{name}" attr.type="{_type(name)}"/>\n'
        for tag, names in (("node", _NODE_ATTRIBUTES), ("edge", _EDGE_ATTRIBUTES))
        for name in ("label", *names)
    )
    yield f'{_DECLARATION}<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n{keys}'
    yield f'<graph id="{lens.workspace}" edgedefault="directed">\n'
    for elements in (_nodes, _edges):
        async for text in elements(lens, _graphml):
            yield text
    yield "</graph>\n</graphml>\n"


async def as_gexf(lens: Lens) -> AsyncIterator[str]:
    yield f'{_DECLARATION}<gexf xmlns="http://gexf.net/1.3" version="1.3">\n'
    yield '<graph mode="dynamic" defaultedgetype="directed" timeformat="date" timerepresentation="interval">\n'
    for tag, names in (("node", _NODE_ATTRIBUTES), ("edge", _EDGE_ATTRIBUTES)):
        declared = "".join(f'<attribute id="{name}" title="{name}" type="{_type(name)}"/>\n' for name in names)
        yield f'<attributes class="{tag}" mode="static">\n{declared}</attributes>\n'
    for tag, elements in (("nodes", _nodes), ("edges", _edges)):
        yield f"<{tag}>\n"
        async for text in elements(lens, _gexf):
            yield text
        yield f"</{tag}>\n"
    yield "</graph>\n</gexf>\n"


async def _nodes(lens: Lens, write: Callable[[_Element], str]) -> AsyncIterator[str]:
    async for entities in export_reads.entity_pages(lens):
        nodes = []
        for entity in entities:
            name, aliases = entity.name_at(lens.at), canonical(entity.aliases) if entity.aliases else None
            attributes = {"kind": "entity", "name": name, "type": entity.type, "aliases": aliases}
            nodes.append(_Element(entity.key, name or entity.key, attributes))
        yield "".join(map(write, nodes))
    async for facts in export_reads.fact_pages(lens, values_only=True):
        yield "".join(write(_value_node(version)) for version, _ in facts)


async def _edges(lens: Lens, write: Callable[[_Element], str]) -> AsyncIterator[str]:
    async for facts in export_reads.fact_pages(lens):
        yield "".join(write(_edge(version, cited)) for version, cited in facts)


def _value_node(version: Version) -> _Element:
    value = version.fact.thing.value
    text = value_text(value or "null")
    attributes = {"kind": "value", "value": text, "value_type": value_type(value)}
    return _Element(f"value:{version.key}", text[:80], attributes, version.fact.readings.stated)


def _edge(version: Version, cited: Citation) -> _Element:
    thing = version.fact.thing
    attributes = {"predicate": thing.predicate, **fact_properties(version, cited)}
    attributes["source_key"] = attributes.pop("source")
    ends = thing.subject, thing.object or f"value:{version.key}"
    return _Element(version.key, thing.predicate, attributes, version.fact.readings.stated, ends)


def _graphml(element: _Element) -> str:
    data = "".join(
        f'<data key="{element.tag[0]}_{name}">{_xml(str(value))}</data>'
        for name, value in {"label": element.label, **element.attributes}.items()
        if value is not None
    )
    return f"{element.opening}>{data}</{element.tag}>\n"


def _gexf(element: _Element) -> str:
    if element.interval.is_empty:  # GEXF has no way to say "never".
        return ""
    start, end = element.interval
    # Its intervals hold their last day. Gephi keeps parallel edges apart by their kind.
    more = "".join(f' {name}="{_day(day)}"' for name, day in (("start", start), ("end", end - 1)) if day in WORLD)
    more += f' kind="{_xml(element.label)}"' if element.ends else ""
    values = "".join(
        f'<attvalue for="{name}" value="{_xml(str(value))}"/>'
        for name, value in element.attributes.items()
        if value is not None
    )
    return f'{element.opening} label="{_xml(element.label)}"{more}><attvalues>{values}</attvalues></{element.tag}>\n'


def _day(moment: int) -> str:
    return format_instant(moment).partition("T")[0]


def _type(attribute: str) -> str:
    return "double" if attribute == "confidence" else "string"


def _xml(text: str) -> str:
    """XML cannot hold most control characters at all, so they become U+FFFD."""
    return _SPECIAL.sub(lambda found: _ESCAPES.get(found[0], "\ufffd"), text)
