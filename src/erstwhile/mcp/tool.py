"""What a tool is: a model of its arguments, whose docstring describes it, and which can run itself."""

import inspect
import re
from abc import abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any, ClassVar

from mcp import types
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic.alias_generators import to_snake

from erstwhile.client import AsyncClient, BadInput
from erstwhile.client.wire import decoded, plain
from erstwhile.client.wording import one_line
from erstwhile.mcp import digits

AS_OF = "as_of"
MAX_TEXT = 2_000
MAX_ITEMS = 100
_TIMES = ("at", "as_of", "since", "until", "valid_from", "valid_until", "occurred_at")
# Any other text, such as a name, may really be "null".
_NEVER_NULL = (*_TIMES, "after", "cursor", "predicate")


@dataclass(frozen=True)
class Answer:
    lines: list[str]
    content: dict[str, Any]

    def result(self) -> types.CallToolResult:
        """Some hosts give a model only the structured content, so that holds the text too."""
        text = "\n".join(self.lines)
        content = {"answer": text, **_bounded(self.content)}
        return types.CallToolResult(content=[types.TextContent(type="text", text=text)], structured_content=content)


class Tool(BaseModel):
    # An argument that was ignored would answer another question: a misspelt as_of would read today's record.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, use_attribute_docstrings=True)

    tool_name: ClassVar[str]
    writes: ClassVar[bool] = False

    @abstractmethod
    async def run(self, client: AsyncClient) -> Answer: ...

    @model_validator(mode="before")
    @classmethod
    def _as_models_write(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Read `asOf` as `as_of`, and null or "" as an argument that was not wanted."""
        arguments: dict[str, Any] = {}
        for written, value in given.items():
            name = to_snake(written)
            if value and isinstance(value, str) and name in cls.model_fields:
                value = cls._out_of_text(name, value)
            if value not in (None, "") and arguments.setdefault(name, value) != value:
                raise ValueError(f"{name} is given twice")
        return arguments

    @classmethod
    def _out_of_text(cls, name: str, text: str) -> Any:
        """Some hosts send every argument as a string."""
        kind = cls.declaration().input_schema["properties"][name].get("type")
        is_never_text = name in _NEVER_NULL or kind not in ("string", None)
        if text == "null" and is_never_text and not cls.model_fields[name].is_required():
            return None
        if shape := {"array": list, "object": dict}.get(kind):
            with suppress(ValueError, ArithmeticError, RecursionError):
                if isinstance(value := decoded(text), shape):
                    return value
        return [text] if shape is list else text

    @classmethod
    def read(cls, arguments: dict[str, Any]) -> "Tool":
        try:
            return cls.model_validate(digits.restored(arguments))
        except ValidationError as error:
            problems = dict.fromkeys(_problem(each) for each in error.errors()[:5])
            raise BadInput(f"{'; '.join(problems)}. {cls.tool_name} takes: {', '.join(cls.listed_fields())}.") from None

    @classmethod
    def listed_fields(cls) -> list[str]:
        """A tool's own arguments first, then those it shares."""
        own = (name for kind in cls.__mro__ for name in inspect.get_annotations(kind))
        return [name for name in dict.fromkeys(own) if name in cls.model_fields]

    @classmethod
    @cache
    def declaration(cls) -> types.Tool:
        schema = cls.model_json_schema()
        return types.Tool(
            name=cls.tool_name,
            description=" ".join((cls.__doc__ or "").split()),
            input_schema={
                "type": "object",
                "properties": {name: _compact(schema["properties"][name]) for name in cls.listed_fields()},
                "required": schema.get("required", []),
                "additionalProperties": False,
            },
            # No write destroys anything: an earlier as_of still shows what was there.
            annotations=types.ToolAnnotations(
                read_only_hint=not cls.writes, destructive_hint=False, open_world_hint=False
            ),
        )


def _problem(error: Any) -> str:
    name = one_line(str(error["loc"][0]), 40) if error["loc"] else ""
    if error["type"] == "extra_forbidden":
        return f"There is no argument {name}"
    if error["type"] == "missing":
        return f"{name} is required"
    message = str(error["msg"]).removeprefix("Value error, ").rstrip(".")
    return f"{name}: {message}" if name else message


def _compact(schema: dict[str, Any]) -> dict[str, Any]:
    """Without titles and "or null", which cost a model tokens and invite it to fill every argument."""
    kept = {key: value for key, value in schema.items() if key not in ("title", "anyOf") and value is not None}
    choices = [choice for choice in schema.get("anyOf", []) if choice != {"type": "null"}]
    if "description" in kept:
        kept["description"] = re.sub(r"\s+", " ", kept["description"])
    return (choices[0] if len(choices) == 1 else {"anyOf": choices} if choices else {}) | kept


def _bounded(value: Any) -> Any:
    """Structured content: no nulls, nothing very long, and as text any number that a double would round."""
    match value:
        case BaseModel():
            return _bounded(value.model_dump(exclude_none=True))
        case dict():
            return {key: _bounded(item) for key, item in list(value.items())[:MAX_ITEMS] if item is not None}
        case list():
            return [_bounded(item) for item in value[:MAX_ITEMS]]
        case str():
            return value if len(value) <= MAX_TEXT else f"{value[:MAX_TEXT]}…"
        case Decimal():
            return float(value) if Decimal(repr(float(value))) == value else str(value)
        case int() if abs(value) > 2**53:
            return str(value)
    return plain(value)
