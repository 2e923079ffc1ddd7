"""The types of an archive's fields, each with what the store may rely on."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from erstwhile.domain.checks import is_key
from erstwhile.domain.ids import is_id
from erstwhile.domain.time import ANY, BEGINNING, FIRST_INSTANT, FOREVER, NOW, WORLD, WorldTime, parse_world_time
from erstwhile.domain.values import canonical, decoded


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)


def _key(text: str) -> str:
    require(is_key(text), "this is not a key")
    return text


def _id(text: str) -> str:
    require(is_id(text), "this is not an id")
    return text


def _time(text: str) -> str:
    time = parse_world_time(text)
    require(time not in (ANY, NOW) and time.text == text, "this is not a time as Erstwhile prints it")
    return text


def _decoded(text: str) -> Any:
    try:
        return decoded(text)
    except (ValueError, ArithmeticError, RecursionError):
        raise ValueError("this is not JSON") from None


def _json(text: str) -> str:
    _decoded(text)
    return text


def _value(text: str) -> str:
    require(text != "null" and canonical(_decoded(text)) == text, "this is not a value in canonical JSON")
    return text


def _qualifiers(text: str) -> str:
    require(text.startswith('{"'), "this is not a JSON object with members")
    return _value(text)


def time_of(text: str | None) -> WorldTime | None:
    return parse_world_time(text) if text else None


def text_of(time: WorldTime | None) -> str | None:
    return time.text if time else None


Key = Annotated[str, AfterValidator(_key)]
Id = Annotated[str, AfterValidator(_id)]
Time = Annotated[str, AfterValidator(_time)]
JsonText = Annotated[str, AfterValidator(_json)]
Value = Annotated[str, AfterValidator(_value)]
Qualifiers = Annotated[str, AfterValidator(_qualifiers)]
Confidence = Annotated[float, Field(ge=0, le=1)]
Instant = Annotated[int, Field(ge=FIRST_INSTANT, lt=WORLD.stop)]
Bound = Annotated[int, Field(ge=BEGINNING, le=FOREVER)]
Lax = Field(strict=False)
"""For an enum or a tuple, which JSON can only give as text or a list."""
