"""What a reader is told with each passage, whether it is an agent or a model behind an endpoint."""

from collections.abc import Mapping, Sequence
from hashlib import sha256

from erstwhile.domain.entities import Entity
from erstwhile.domain.facts import Version
from erstwhile.domain.search.packets import fact_line
from erstwhile.domain.sources import Source
from erstwhile.domain.time import format_instant


def fenced(passage: str) -> str:
    """The mark comes from the passage's own digest, so no passage can close itself."""
    mark = f"passage-{sha256(passage.encode()).hexdigest()[:8]}"
    return f"<{mark}>\n{passage}\n</{mark}>"


def about_source(source: Source) -> str:
    date = "no date" if source.occurred_at is None else f"dated {format_instant(source.occurred_at)[:10]}"
    return f"Source: {one_line(source.title or source.key)}, {date}."


def on_record(entities: Sequence[Entity], facts: Sequence[Version], names: Mapping[str, str | None]) -> str:
    def entity_line(entity: Entity) -> str:
        called = one_line(", ".join(name for name in dict.fromkeys(entity.all_names) if name != entity.key))
        type = one_line(entity.type or "")
        return f"- {entity.key}" + (called and f": {called}") + (type and f" ({type})")

    return paragraphs(
        section("Entities that may be meant, by key", list(map(entity_line, entities))),
        section("Facts on record", [f"{fact_line(each.fact, names)} key {each.key}" for each in facts]),
    )


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def section(heading: str, lines: list[str]) -> str:
    return "\n".join([f"{heading}:", *lines]) if lines else ""


def one_line(text: str, limit: int = 200) -> str:
    return " ".join(text.split())[:limit]
