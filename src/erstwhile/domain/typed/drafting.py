"""From what is known of classes and properties to a model that can be applied, for a person to edit first."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import NamedTuple

from erstwhile.domain.typed import names
from erstwhile.domain.typed.model import MAX_TYPES, Field, Kind, Model, ModelType

_IRREGULAR = {"person": "people", "child": "children", "woman": "women", "man": "men"}


class Class(NamedTuple):
    key: str
    """The entity type."""
    parents: tuple[str, ...] = ()
    """A class that is the parent of another becomes an interface."""
    description: str | None = None


class Inverse(NamedTuple):
    is_list: bool
    key: str | None = None
    """What to name it after, if it has a name of its own."""


class Property(NamedTuple):
    key: str
    """The predicate."""
    domain: tuple[str, ...]
    kind: Kind
    range: tuple[str, ...] = ()
    is_list: bool = False
    timeless: bool = False
    inverse: Inverse | None = None
    description: str | None = None


@dataclass(slots=True)
class Findings:
    classes: dict[str, Class] = field(default_factory=dict)
    properties: list[Property] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was left out, and what applying the draft would end."""


def drafted(findings: Findings) -> Model:
    """It adds to the notes whatever it has no room for."""
    return _Drafting(findings).model()


class _Drafting:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._taken = {*names.FIXED_TYPES, *names.FIXED_ROOTS}
        self._constants = set(map(names.constant, (*names.OWN_FIELDS, *names.WHERE_FIELDS, *names.ORDER_FIELDS)))
        self._types: dict[tuple[str, ...], ModelType] = {}
        """By the key of the class; or for a union, by those of its members."""
        self._above: dict[tuple[str, ...], list[tuple[str, ...]]] = {}
        self._fields: dict[str, dict[str, Field]] = {}
        self._field_names: dict[str, str] = {}

    def model(self) -> Model:
        classes = self._findings.classes
        ancestors = {key: self._ancestors(key) for key in classes}
        parents = set(chain.from_iterable(ancestors.values()))
        for key in (key for key in classes if key not in parents):
            family = [each for each in (*reversed(ancestors[key]), key) if (each,) not in self._types]
            if len(self._types) + len(family) > MAX_TYPES:
                self._findings.notes.append(f"Left out {key}: a model has up to {MAX_TYPES} types.")
                continue
            for each in family:
                self._add((each,), _words(each), each in parents, classes[each].description)
                self._above[each,] = [(above,) for above in ancestors[each]]
        for stated in self._findings.properties:
            self._add_property(stated)
        return Model({each.name: self._finished(key) for key, each in self._types.items()}, {})

    def _ancestors(self, key: str) -> list[str]:
        found = [key]
        for reached in found:
            found += [each for each in self._findings.classes[reached].parents if each not in found]
        return found[1:]

    def _add(self, key: tuple[str, ...], words: list[str], is_interface: bool, description: str | None = None) -> None:
        def generated(name: str) -> list[str]:
            singular = names.singular(name)
            return [name, singular, _plural(singular), *(name + suffix for suffix in names.OF_A_TYPE)]

        name = _free(_joined(words, "Type"), "Type", lambda name: self._taken.isdisjoint(generated(name)))
        self._taken.update(generated(name))
        self._types[key] = ModelType(name, _plural(names.singular(name)), key, {}, is_interface, (), description)
        self._fields[name] = {}

    def _union(self, classes: Sequence[str]) -> ModelType | None:
        """The type of a link that leads to any of these: an interface, if there are several."""
        key = tuple(sorted(each for each in classes if (each,) in self._types))
        if key and key not in self._types and len(self._types) < MAX_TYPES:
            self._add(key, "Or".join(self._types[each,].name for each in key[:3]).split(), is_interface=True)
            self._above[key] = []
            for member, above in self._above.items():
                if any((each,) in (member, *above) for each in key):
                    above.append(key)
        return self._types.get(key)

    def _add_property(self, stated: Property) -> None:
        owners = [self._types[each,] for each in stated.domain if (each,) in self._types]
        target = self._union(stated.range) if owners else None
        if not owners or (stated.kind is Kind.ENTITY and not target):
            self._findings.notes.append(f"Left out {stated.key}: the model has no type for one of its ends.")
            return
        if stated.key not in self._field_names:
            self._field_names[stated.key] = self._field_name(_words(stated.key))
        name, held = self._field_names[stated.key], target.name if target else None
        forward = Field(name, stated.key, stated.kind, held, stated.is_list, None, stated.timeless, stated.description)
        for owner in owners:
            self._fields[owner.name][name] = forward
            if target and (inverse := stated.inverse):
                subjects = owner.plural if inverse.is_list else owner.name
                own = inverse.key if len(owners) == 1 else None
                backward = self._field_name(_words(own) if own else [subjects, "by", name])
                self._fields[target.name][backward] = Field(
                    backward, stated.key, Kind.ENTITY, owner.name, inverse.is_list, inverse_of=name
                )

    def _field_name(self, words: list[str]) -> str:
        """No two properties share one, so a type can inherit any of them."""
        wanted = names.singular(_joined(words, "Field"))
        name = _free(wanted, "Value", lambda name: names.constant(name) not in self._constants)
        self._constants.add(names.constant(name))
        return name

    def _finished(self, key: tuple[str, ...]) -> ModelType:
        own, above = self._types[key], [self._types[each].name for each in self._above[key]]
        fields = {name: field for each in (*above, own.name) for name, field in self._fields[each].items()}
        return replace(own, fields=fields, interfaces=tuple(above))


def _words(key: str) -> list[str]:
    """Those of its last part, if it is an IRI, without accents."""
    local = re.split("[/#:]", key.rstrip("/#:"))[-1]
    plain = "".join(each for each in unicodedata.normalize("NFKD", local) if not unicodedata.combining(each))
    return [word.lower() if word.isupper() else word for word in re.findall("[A-Za-z0-9]+", plain)]


def _joined(words: list[str], noun: str) -> str:
    """A name cannot be empty or begin with a digit: then it begins with `noun`."""
    name = "".join(word[0].upper() + word[1:] for word in words)
    return name if name[:1].isalpha() else noun + name


def _free(name: str, suffix: str, is_free: Callable[[str], bool]) -> str:
    return next(filter(is_free, chain([name, name + suffix], (f"{name}{n}" for n in count(2)))))


def _plural(singular: str) -> str:
    if singular in _IRREGULAR:
        return _IRREGULAR[singular]
    if re.search("[^aeiou]y$", singular):
        return f"{singular[:-1]}ies"
    return singular + ("es" if singular.endswith(("s", "x", "z", "ch", "sh")) else "s")
