"""The typed reads, written once for clients and views, blocking and async."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Any, Literal, TypeAlias, TypeVar

from erstwhile.client import documents, names
from erstwhile.client.documents import Field, document, found_at
from erstwhile.client.endpoint import Endpoint
from erstwhile.client.listings import Connection, listing
from erstwhile.client.models import (
    Change,
    Conflict,
    Context,
    Difference,
    Entity,
    Evidence,
    Fact,
    Model,
    Passage,
    Paths,
    Predicate,
    Rejection,
    SearchHit,
    Source,
    Subgraph,
    Suggestion,
    selection,
)
from erstwhile.client.steps import Steps, call
from erstwhile.domain.errors import BadInput

M = TypeVar("M", bound=Model)

# A date, an aware datetime, or text: "2024", "2024-08", "2024-08-15", an RFC 3339 instant, or "now".
Time: TypeAlias = str | date | datetime
Moment: TypeAlias = str | datetime
Direction: TypeAlias = Literal["OUT", "IN", "BOTH"]


class Reads:
    """Each read takes `at` (the world then; default: any time) and `as_of` (the record then; default: now)."""

    _endpoint: Endpoint
    _at: Time | None = None
    _as_of: Time | None = None

    @call
    def head(self, *, as_of: Time | None = None) -> Steps[datetime | None]:
        """The stamp of the last commit, or None if there is none."""
        stamp = yield from self._get(self._field("head", None, as_of), "")
        return datetime.fromisoformat(stamp) if stamp else None

    @call
    def record_start(self, entity: str | None = None) -> Steps[datetime | None]:
        """When the record starts, or that of one entity, whatever the view. An earlier `as_of` finds nothing."""
        found = yield from self._get(Field("changes", {"entity": entity, "first": 1}), "nodes { recordedAt }")
        return datetime.fromisoformat(found["nodes"][0]["recordedAt"]) if found["nodes"] else None

    @call
    def entity(self, key: str, *, at: Time | None = None, as_of: Time | None = None) -> Steps[Entity | None]:
        """The entity with this key. `resolve` also takes a name."""
        return self._one(self._field("entity", at, as_of, key=key), Entity)

    @call
    def resolve(self, name: str, *, exact: bool = False, as_of: Time | None = None) -> Steps[Entity]:
        """The one entity with this key, name or alias; or, unless `exact`, with all these words in its name.

        Raises NotFound or Ambiguous. An entity that `as_of` did not know yet is looked for in today's record.
        """
        return names.resolve(self._endpoint, name, exact, as_of or self._as_of)

    @listing
    def entities(
        self,
        *,
        type: str | None = None,
        keys: Sequence[str] | None = None,
        at: Time | None = None,
        as_of: Time | None = None,
    ) -> Connection[Entity]:
        """Entities, by key. Of `keys`, unknown ones are left out, and merged ones find what they were merged into."""
        return self._connection(Entity, self._field("entities", at, as_of, type=type, keys=keys))

    @call
    def value(self, key: str, predicate: str, *, at: Time | None = None, as_of: Time | None = None) -> Steps[Any]:
        """The value of an entity's latest-starting fact of this predicate, or None."""
        path = (self._field("entity", at, as_of, key=key), Field("value", {"predicate": predicate}))
        query, variables = document("query", path, "")
        return found_at((yield from self._endpoint.exchange(query, variables)).checked(), path)

    @call
    def fact(
        self, key: str, *, evidence: int = 0, at: Time | None = None, as_of: Time | None = None
    ) -> Steps[Fact | None]:
        return self._one(self._field("fact", at, as_of, key=key), Fact, documents.evidence_of_fact(evidence))

    @call
    def withdrawal(self, key: str, *, as_of: Time | None = None) -> Steps[Change | None]:
        """The change that took a fact off the record. Its `before` is the fact as it last stood."""
        return self._one(self._field("withdrawal", None, as_of, key=key), Change)

    @listing
    def facts(
        self,
        entity: str | None = None,
        predicate: str | None = None,
        *,
        subject: str | None = None,
        object: str | None = None,
        value: Any = None,
        source: str | None = None,
        where: Sequence[Mapping[str, Any]] | None = None,
        certainty: Literal["STATED", "POSSIBLE", "CERTAIN"] | None = None,
        evidence: int = 0,
        at: Time | None = None,
        as_of: Time | None = None,
    ) -> Connection[Fact]:
        """Facts, by start. `entity` matches either end; `evidence` is how many pieces to fetch with each."""
        common = {"predicate": predicate, "where": where, "certainty": certainty}
        ends = {"subject": subject, "object": object, "value": value, "source": source}
        more = documents.evidence_of_fact(evidence)
        if entity is None:
            return self._connection(Fact, self._field("facts", at, as_of, **common, **ends), more=more)
        if clash := [name for name, given in ends.items() if given is not None]:
            raise BadInput(f"An entity matches either end of a fact, and cannot be combined with a {clash[0]} filter.")
        around = self._field("entity", at, as_of, key=entity)
        return self._connection(Fact, around, Field("facts", {**common, "direction": "BOTH"}), more=more)

    @listing
    def history(self, key: str, *, as_of: Time | None = None) -> Connection[Fact]:
        """Every version of a fact, oldest first. For one since retracted, give an `as_of` at which it stood."""
        return self._connection(Fact, self._field("fact", "any", as_of, key=key), Field("history", {}))

    @listing
    def evidence(self, key: str, *, as_of: Time | None = None) -> Connection[Evidence]:
        """The standing statements about a fact."""
        fact = self._field("fact", "any", as_of, key=key)
        return self._connection(Evidence, fact, Field("evidence", {}))

    @listing
    def changes(
        self,
        entity: str | None = None,
        predicate: str | None = None,
        *,
        kinds: Sequence[str] | None = None,
        since: Time | None = None,
        until: Time | None = None,
        recorded_after: Time | None = None,
        newest_first: bool = False,
        at: Time | None = None,
        as_of: Time | None = None,
    ) -> Connection[Change]:
        """What was written, oldest first. `since` and `until` are inclusive, and a day covers the whole day."""
        filters = {"entity": entity, "predicate": predicate, "kinds": kinds, "since": since, "until": until}
        field = self._field("changes", at, as_of, **filters, recordedAfter=recorded_after, newestFirst=newest_first)
        return self._connection(Change, field)

    @listing
    def diff(
        self,
        entity: str | None = None,
        predicate: str | None = None,
        *,
        from_at: Time | None = None,
        from_as_of: Time | None = None,
        at: Time | None = None,
        as_of: Time | None = None,
    ) -> Connection[Difference]:
        """What differs from the view (`from_at`, `from_as_of`) to this one, and why."""
        start = {axis: time for axis, time in (("at", from_at), ("asOf", from_as_of)) if time is not None}
        field = self._field("diff", at, as_of, entity=entity, predicate=predicate, **{"from": start})
        return self._connection(Difference, field)

    @listing
    def search(
        self,
        text: str,
        *,
        kinds: Sequence[Literal["ENTITY", "SOURCE", "FACT"]] | None = None,
        occurred_after: Moment | None = None,
        occurred_before: Moment | None = None,
        at: Time | None = None,
        as_of: Time | None = None,
    ) -> Connection[SearchHit]:
        """Entities, sources and facts that hold any of these words, best first."""
        occurred = {"occurredAfter": occurred_after, "occurredBefore": occurred_before}
        field = self._field("search", at, as_of, text=text, kinds=kinds, **occurred)
        return self._connection(SearchHit, field)

    @call
    def context(
        self,
        text: str,
        *,
        about: Sequence[str] | None = None,
        max_chars: int | None = None,
        at: Time | None = None,
        as_of: Time | None = None,
    ) -> Steps[Context]:
        """The facts and dated evidence that bear on a question, sized for a prompt."""
        field = self._field("context", at, as_of, text=text, about=about, maxChars=max_chars)
        return Context.model_validate((yield from self._get(field, selection(Context))))

    @call
    def paths(
        self,
        start: str,
        end: str,
        *,
        predicates: Sequence[str] | None = None,
        direction: Direction | None = None,
        max_hops: int | None = None,
        limit: int | None = None,
        at: Time | None = None,
        as_of: Time | None = None,
    ) -> Steps[Paths]:
        """The shortest chains of facts between two entities, each of which held whole at some moment."""
        arguments = {"from": start, "to": end, "predicates": predicates, "direction": direction, "maxHops": max_hops}
        field = self._field("paths", at, as_of, **arguments, first=limit)
        return Paths.model_validate((yield from self._get(field, selection(Paths))))

    @call
    def neighborhood(
        self,
        key: str,
        *,
        depth: int | None = None,
        predicates: Sequence[str] | None = None,
        direction: Direction | None = None,
        limit: int | None = None,
        at: Time | None = None,
        as_of: Time | None = None,
    ) -> Steps[Subgraph]:
        arguments = {"depth": depth, "predicates": predicates, "direction": direction, "limit": limit}
        field = self._field("neighborhood", at, as_of, key=key, **arguments)
        return Subgraph.model_validate((yield from self._get(field, selection(Subgraph))))

    @call
    def source(self, key: str, *, at: Time | None = None, as_of: Time | None = None) -> Steps[Source | None]:
        return self._one(self._field("source", at, as_of, key=key), Source)

    @listing
    def passages(self, source: str, *, as_of: Time | None = None) -> Connection[Passage]:
        """A source's text, in the stretches that search ranks."""
        return self._connection(Passage, self._field("source", None, as_of, key=source), Field("passages", {}))

    @listing
    def sources(
        self,
        *,
        occurred_after: Moment | None = None,
        occurred_before: Moment | None = None,
        at: Time | None = None,
        as_of: Time | None = None,
    ) -> Connection[Source]:
        field = self._field("sources", at, as_of, occurredAfter=occurred_after, occurredBefore=occurred_before)
        return self._connection(Source, field)

    @call
    def predicates(self, *, at: Time | None = None, as_of: Time | None = None) -> Steps[list[Predicate]]:
        found = yield from self._get(self._field("predicates", at, as_of), selection(Predicate))
        return [Predicate.model_validate(each) for each in found]

    @listing
    def conflicts(
        self,
        entity: str | None = None,
        predicate: str | None = None,
        *,
        at: Time | None = None,
        as_of: Time | None = None,
    ) -> Connection[Conflict]:
        """Facts that overlap on a declared timeline."""
        field = self._field("conflicts", at, as_of, entity=entity, predicate=predicate)
        return self._connection(Conflict, field)

    @call
    def suggestions(self, *, at: Time | None = None, as_of: Time | None = None) -> Steps[list[Suggestion]]:
        """Undeclared predicates whose open facts look like successions."""
        found = yield from self._get(self._field("suggestions", at, as_of), selection(Suggestion))
        return [Suggestion.model_validate(each) for each in found]

    @listing
    def rejections(self, *, at: Time | None = None, as_of: Time | None = None) -> Connection[Rejection]:
        """Refused values, kept so that they can be mended."""
        return self._connection(Rejection, self._field("rejections", at, as_of))

    def _field(self, name: str, at: Time | None, as_of: Time | None, /, **arguments: Any) -> Field:
        view = {"at": self._at if at is None else at, "asOf": self._as_of if as_of is None else as_of}
        return Field(name, arguments | view)

    def _connection(self, model: type[M], *path: Field, more: str = "") -> Connection[M]:
        return Connection(self._endpoint, path, model, more)

    def _get(self, field: Field, selected: str) -> Steps[Any]:
        return (yield from self._endpoint.exchange(*document("query", (field,), selected))).checked()[field.name]

    def _one(self, field: Field, model: type[M], more: str = "") -> Steps[M | None]:
        found = yield from self._get(field, f"{selection(model)} {more}")
        return None if found is None else model.model_validate(found)
