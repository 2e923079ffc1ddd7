"""The tools that write. Each docstring is what a model is told."""

from abc import abstractmethod
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import Field, InstanceOf, StrictBool, StrictFloat, StrictInt, StrictStr, WithJsonSchema

from erstwhile.client import AsyncClient, BadInput, NotFound, WriteResult, wording
from erstwhile.client.names import holds_words
from erstwhile.mcp import lookups
from erstwhile.mcp.changes import brief_change
from erstwhile.mcp.reading import brief
from erstwhile.mcp.tool import AS_OF, Answer, Tool

Value = Annotated[
    StrictStr | StrictBool | StrictInt | StrictFloat | InstanceOf[Decimal] | dict[str, Any] | list[Any],
    WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "number"}, {"type": "boolean"}]}),
]


class Write(Tool):
    writes = True

    reason: str | None = None
    """Why, in a few words."""

    @abstractmethod
    async def write(self, client: AsyncClient) -> WriteResult: ...

    async def run(self, client: AsyncClient) -> Answer:
        result = await self.write(client)
        changes = result.commit.changes if result.commit else []
        content = {
            "changed": result.commit is not None,
            "proposal": result.proposal and result.proposal.key,
            "facts": [brief(fact) for fact in result.facts],
            "changes": [brief_change(change) for change in changes],
        }
        return Answer(wording.describe_write(result, AS_OF), content)


class Statement(Write):
    occurred_at: str | None = None
    """occurredAt. Give it whenever the content records an event (a message, meeting, announcement, report): when that
    event happened, as "2024-08-15T09:30:00Z" (T00:00:00Z if only the day is known). Never guess it."""
    source: str | None = None
    """A short key for the document or conversation that says so."""
    quote: str | None = None
    """The words that say so."""

    def stated(self) -> dict[str, Any]:
        return self.model_dump(include={"occurred_at", "source", "quote"})

    def options(self) -> dict[str, Any]:
        """A source is created on first use. So would entities be, but the tools resolve those first."""
        return {"reason": self.reason, "create_missing": True}


class Remember(Statement):
    """Record a new fact: subject, predicate, and either object (another entity) or value (text, a number, a date).
    Reuse the predicates that facts shows. Give occurred_at whenever the content records an event.
    If a fact on record is wrong, use correct instead."""

    tool_name = "remember"

    subject: str
    """A key or a full name. An unknown name becomes a new entity."""
    predicate: str
    """The relation, such as works_at."""
    object: str | None = None
    """A key or a full name, if the fact points at another entity."""
    value: Value | None = None
    """If it does not. Write a number as a number, without its unit."""
    valid_from: str | None = None
    """When it became true, only as precisely as is known: "2024", "2024-08" or "2024-08-15". Omit if unknown."""
    valid_until: str | None = None
    """When it stopped being true, if it has."""
    qualifiers: dict[str, Any] | None = None
    """Details of the fact, such as {"currency": "EUR"}."""
    new_entity: bool = False
    """Create an entity even though one with a similar name exists."""

    async def write(self, client: AsyncClient) -> WriteResult:
        if (self.object is None) == (self.value is None):
            raise BadInput("Give either object (another entity) or value (text, a number, a date), and not both.")
        names = [name for name in (self.subject, self.object) if name is not None]
        keys = {name: await self._key(client, name) for name in names}
        predicate = await lookups.predicate(client, self.predicate)
        async with client.batch(**self.options()) as batch:
            for name, key in keys.items():
                if key is None:
                    batch.upsert_entity(name, name=name)
            batch.assert_fact(
                keys[self.subject] or self.subject,
                predicate,
                self.object and (keys[self.object] or self.object),
                **self.model_dump(include={"value", "valid_from", "valid_until", "qualifiers"}),
                **self.stated(),
            )
        return batch.result

    async def _key(self, client: AsyncClient, name: str) -> str | None:
        """None for an entity to create. "Ada" is neither taken for "Ada Lovelace" nor made her double unasked."""
        try:
            return (await client.resolve(name, exact=True)).key
        except NotFound as missing:
            if not self.new_entity and any(holds_words(entity, name) for entity in missing.candidates):
                raise NotFound(f"{missing} Use that key, or set new_entity to true if it is another one.") from None
            return None


class End(Statement):
    """The world changed: a fact was true and then stopped being true (someone left, a price expired).
    Give occurred_at whenever the content records an event."""

    tool_name = "end"

    fact: str
    """The key in [fact ...] on a line from facts."""
    valid_until: str
    """When it stopped being true: "2024", "2024-08", "2024-08-15", "now", or "unknown"."""

    async def write(self, client: AsyncClient) -> WriteResult:
        unknown = self.valid_until.lower() == "unknown"
        when: dict[str, Any] = {"end_unknown": True} if unknown else {"valid_until": self.valid_until}
        return await client.end_fact(fact_key(self.fact), **when, **self.stated(), **self.options())


class Correct(Statement):
    """We were wrong about a part of a fact: its object, value or dates. Give only the parts to change. If the old fact
    was true until the world changed, use end and remember instead. Give occurred_at whenever the content records an
    event."""

    tool_name = "correct"

    fact: str
    """The key in [fact ...] on a line from facts."""
    object: str | None = None
    """The right entity: a key or a full name."""
    value: Value | None = None
    """The right value."""
    valid_from: str | None = None
    """The right start."""
    valid_until: str | None = None
    """The right end."""
    qualifiers: dict[str, Any] | None = None
    """The right details, replacing the old."""
    clear: Annotated[list[Literal["valid_from", "valid_until", "qualifiers"]], Field(max_length=3)] | None = None
    """Parts to remove: ["valid_until"] says that it never ended."""

    async def write(self, client: AsyncClient) -> WriteResult:
        parts = {"object", "value", "valid_from", "valid_until", "qualifiers"}
        changed = self.model_dump(include=parts, exclude_none=True)
        if clash := changed.keys() & set(self.clear or ()):
            raise BadInput(f"{clash.pop()} is both given and cleared.")
        changed |= dict.fromkeys(self.clear or ())
        if not changed:
            raise BadInput("Say what is right: give object, value, valid_from, valid_until, qualifiers or clear.")
        if self.object:
            changed["object"] = (await client.resolve(self.object, exact=True)).key
        return await client.correct_fact(fact_key(self.fact), **changed, **self.stated(), **self.options())


class Retract(Write):
    """A fact was never true: withdraw it. If it was true once and no longer is, use end instead."""

    tool_name = "retract"

    fact: str
    """The key in [fact ...] on a line from facts."""

    async def write(self, client: AsyncClient) -> WriteResult:
        return await client.retract_fact(fact_key(self.fact), reason=self.reason)


def fact_key(written: str) -> str:
    """A model may copy "[fact KEY]", or the whole line."""
    key = written.rpartition("[fact ")[2].strip("[] ").removeprefix("fact ")
    if " " in key:
        raise BadInput("fact takes a fact's key. Call facts, and copy the key in [fact ...] from that fact's line.")
    return key
