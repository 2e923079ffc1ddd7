"""A model: which entity types and predicates stand for which GraphQL types and fields."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

MAX_TYPES = 200


class ModelVersion(NamedTuple):
    """A model as it is stored."""

    sdl: str
    recorded_at: int


class Kind(StrEnum):
    """What a field holds. A scalar's value is its name in GraphQL."""

    STRING = "String"
    INT = "Int"
    FLOAT = "Float"
    DECIMAL = "Decimal"
    BOOLEAN = "Boolean"
    WORLD_TIME = "WorldTime"
    JSON = "JSON"
    ENUM = "enum"
    ENTITY = "entity"

    @property
    def is_number(self) -> bool:
        return self in (Kind.INT, Kind.FLOAT, Kind.DECIMAL)


@dataclass(frozen=True, slots=True)
class EnumValue:
    name: str
    """Also the text of the facts that it stands for."""
    description: str | None = None
    deprecation: str | None = None


@dataclass(frozen=True, slots=True)
class ModelEnum:
    name: str
    values: tuple[EnumValue, ...]
    description: str | None = None


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    predicate: str
    """For an inverse, that of the field which it inverts."""
    kind: Kind
    target: str | None = None
    """The name of the enum, type or interface that it holds."""
    is_list: bool = False
    inverse_of: str | None = None
    """The field of `target` that it reads backwards."""
    timeless: bool = False
    description: str | None = None
    deprecation: str | None = None
    restricted_to: str | None = None
    line: int = field(default=0, compare=False)
    """Of the SDL."""


@dataclass(frozen=True, slots=True)
class ModelType:
    """A type or an interface. Besides its `fields`, each has a key and a name."""

    name: str
    plural: str
    entity_types: tuple[str, ...]
    """The one that a type stands for, or those of an interface's implementers."""
    fields: Mapping[str, Field]
    """By name. A field of an interface is the same fact in each implementer."""
    is_interface: bool = False
    interfaces: tuple[str, ...] = ()
    description: str | None = None


@dataclass(frozen=True)
class Model:
    types: Mapping[str, ModelType]
    enums: Mapping[str, ModelEnum]

    def target(self, field: Field) -> ModelType:
        """What a link leads to."""
        assert field.target is not None
        return self.types[field.target]

    def inverted(self, field: Field) -> Field:
        """The field that an inverse reads backwards."""
        assert field.inverse_of is not None
        return self.target(field).fields[field.inverse_of]

    def type_of(self, entity_type: str | None) -> ModelType | None:
        """The type, never an interface, that stands for an entity type."""
        return self._by_entity_type.get(entity_type)

    @cached_property
    def _by_entity_type(self) -> dict[str | None, ModelType]:
        return {each.entity_types[0]: each for each in reversed([*self.types.values()]) if not each.is_interface}
