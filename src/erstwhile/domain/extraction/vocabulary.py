"""The words in which a reader states facts: a workspace's predicates, and the types that its model gives them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from erstwhile.domain.errors import ErrorCode, Refusal, quoted
from erstwhile.domain.extraction.briefs import one_line, section
from erstwhile.domain.predicates import Predicate
from erstwhile.domain.typed.model import Field, Kind, Model, ModelType
from erstwhile.domain.typed.queries import column_of
from erstwhile.domain.typed.scalars import fits_column
from erstwhile.domain.values import ValueType, canonical

MAX_LISTED = 200

_TAKES = {
    ValueType.ENTITY: "an object",
    ValueType.STRING: "a text value",
    ValueType.NUMBER: "a number value",
    ValueType.BOOLEAN: "true or false",
    ValueType.DATE: "a date value",
    ValueType.JSON: "any value",
}
_TIMELINES = {
    "functional": "one at a time for a subject",
    "inverse_functional": "one subject at a time for an object",
    "one_per_pair": "one at a time for a pair",
}


class Vocabulary:
    def __init__(self, predicates: Iterable[Predicate], model: Model | None) -> None:
        self._predicates = {each.key: each for each in predicates}
        self._model = model or Model({}, {})
        self._uses: dict[str, list[tuple[ModelType, Field]]] = defaultdict(list)
        self._spellings: dict[str, str] = {}
        for type in self._model.types.values():
            for field in type.fields.values():
                if not (type.is_interface or field.inverse_of):
                    self._uses[field.predicate].append((type, field))
                    self._spellings[_bare(field.name)] = field.predicate
        self._spellings |= {_bare(key): key for key in sorted(self._predicates)}

    @property
    def text(self) -> str:
        def line(predicate: Predicate) -> str:
            notes = [_TAKES[predicate.value_type]] if predicate.value_type else []
            for type, field in self._uses.get(predicate.key, ()):
                about = f" ({field.description})" if field.description else ""
                notes.append(f"{type.entity_types[0]} to {self._held(field)}{about}")
            notes += [rule for flag, rule in _TIMELINES.items() if getattr(predicate, flag)]
            return f"- {predicate.key}: {one_line('; '.join(notes), 600)}".removesuffix(": ")

        ordered = sorted(self._predicates.values(), key=lambda p: (p.key not in self._uses, not p.declared, p.key))
        return section("Predicates", list(map(line, ordered[:MAX_LISTED])))

    def predicate(self, written: str) -> str:
        """A reader's "Works at" or "worksAt" is works_at, if that is in use, or was the first to be written."""
        return written if written in self._predicates else self._spellings.setdefault(_bare(written), written)

    def type_at(self, end: str, predicate: str) -> str | None:
        """The entity type of a "subject" or an "object", where the model allows only one."""
        uses = self._uses.get(predicate, ())
        types = (type if end == "subject" else self._model.types.get(field.target or "") for type, field in uses)
        allowed = {each for type in types if type for each in type.entity_types}
        return allowed.pop() if len(allowed) == 1 else None

    def check_fit(self, predicate: str, value: Any) -> None:
        """A model is finer than the declarations that every write must meet: it has whole numbers, and enums."""
        fields = [field for _, field in self._uses.get(predicate, ()) if field.kind is not Kind.ENTITY]
        if fields and not any(fits_column(canonical(value), column_of(self._model, each)) for each in fields):
            message = f"{quoted(predicate)} takes {self._held(fields[0])}, which {canonical(value)[:80]} is not."
            raise Refusal(ErrorCode.INVALID_VALUE, message, "value")

    def _held(self, field: Field) -> str:
        allowed = column_of(self._model, field).allowed
        return f"one of {', '.join(allowed)}" if field.kind is Kind.ENUM else " or ".join(allowed) or field.kind.value


def _bare(predicate: str) -> str:
    return "".join(letter for letter in predicate.casefold() if letter not in " _-")
