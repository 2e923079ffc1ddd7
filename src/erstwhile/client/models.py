"""What the client's calls return."""

from datetime import datetime
from typing import Annotated, TypeAlias

from pydantic import BaseModel, ConfigDict, PlainSerializer
from pydantic.alias_generators import to_camel

from erstwhile.client.wire import instant_text

Instant: TypeAlias = Annotated[datetime, PlainSerializer(instant_text, when_used="json")]


class Model(BaseModel):
    """World times stay text, which keeps their precision ("2024"). Enums stay text too: a server may add values."""

    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True, frozen=True, defer_build=True)


class UserError(Model):
    code: str
    field: list[str] | None = None
    message: str


class Entity(Model):
    key: str
