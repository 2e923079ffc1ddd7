"""From what a person calls an entity to the entity."""

from collections.abc import Sequence

from erstwhile.client.documents import Field, document
from erstwhile.client.endpoint import Endpoint
from erstwhile.client.errors import Ambiguous, NotFound
from erstwhile.client.listings import PAGE_SIZE, Connection
from erstwhile.client.models import Entity, SearchHit, selection
from erstwhile.client.steps import Steps
from erstwhile.client.wording import describe_entity
from erstwhile.domain.errors import BadInput, quoted
from erstwhile.domain.names import plain_name, words_of_name

CANDIDATES_SHOWN = 8


def resolve(endpoint: Endpoint, name: str, exact: bool, as_of: object) -> Steps[Entity]:
    if not name.strip():
        raise BadInput("The name of an entity cannot be empty.")
    # The record of then comes first: a key that has since been merged away must not lead to another entity's past.
    if as_of is not None:
        try:
            return (yield from _resolve(endpoint, name, exact, as_of))
        except NotFound:
            pass
    return (yield from _resolve(endpoint, name, exact, None))


def holds_words(entity: Entity, name: str) -> bool:
    """Whether every word of `name` is a word of one of the entity's names: "ada" of "Ada Lovelace"."""
    wanted = set(words_of_name(name))
    return bool(wanted) and any(wanted <= set(words_of_name(each)) for each in _names(entity))


def _resolve(endpoint: Endpoint, name: str, exact: bool, as_of: object) -> Steps[Entity]:
    by_key = document("query", (Field("entity", {"key": name, "asOf": as_of}),), selection(Entity))
    if found := (yield from endpoint.exchange(*by_key)).checked()["entity"]:
        return Entity.model_validate(found)

    search = Field("search", {"text": name, "kinds": ["ENTITY"], "asOf": as_of})
    page = yield from Connection(endpoint, (search,), SearchHit).page(PAGE_SIZE)
    hits = [(hit.entity, hit.snippet) for hit in page.items if hit.entity]
    # The snippet is the name that matched, which may be one that the entity had earlier.
    matches = [
        entity for entity, snippet in hits if plain_name(name) in map(plain_name, [*_names(entity), snippet or ""])
    ]
    if not matches and not exact:
        matches = [entity for entity, _ in hits if holds_words(entity, name)]
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise Ambiguous(f"{quoted(name)} could be {_either(matches)}. Use the key of the one you mean.", matches)
    similar = [entity for entity, _ in hits]
    hint = f" Did you mean {_either(similar)}?" if similar else ""
    raise NotFound(f"No entity has the key or the name {quoted(name)}.{hint}", similar)


def _names(entity: Entity) -> list[str]:
    return [entity.name or entity.key, *entity.aliases]


def _either(entities: Sequence[Entity]) -> str:
    shown = [describe_entity(entity) for entity in entities[:CANDIDATES_SHOWN]]
    return " or ".join([*shown, "others"] if len(entities) > CANDIDATES_SHOWN else shown)
