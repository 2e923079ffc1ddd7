"""What a tool is: a model of its arguments, whose docstring describes it, and which can run itself."""

import inspect
import re
from abc import abstractmethod
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, ClassVar

from mcp import types
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic.alias_generators import to_snake

from erstwhile.client import AsyncClient, BadInput
from erstwhile.client.wire import plain
from erstwhile.client.wording import one_line

AS_OF = "as_of"
MAX_TEXT = 2_000
MAX_ITEMS = 100


@dataclass(frozen=True)
class Answer:
    lines: list[str]
    content: dict[str, Any]

    def result(self) -> types.CallToolResult:
        text = types.TextContent(type="text", text="\n".join(self.lines))
        return types.CallToolResult(content=[text], structured_content=_bounded(self.content))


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
        for name, value in given.items():
            if value not in (None, "") and arguments.setdefault(to_snake(name), value) != value:
                raise ValueError(f"{to_snake(name)} is given twice")
        return arguments

    @classmethod
    def read(cls, arguments: dict[str, Any]) -> "Tool":
        try:
            return cls.model_validate(arguments)
        except ValidationError as error:
            problems = dict.fromkeys(_problem(each) for each in error.errors()[:5])
            raise BadInput(f"{'; '.join(problems)}. {cls.tool_name} takes: {', '.join(cls.listed_fields())}.") from None

    @classmethod
    def listed_fields(cls) -> list[str]:
        """A tool's own arguments first, then those it shares."""
        own = (name for kind in cls.__mro__ for name in inspect.get_annotations(kind))
        return [name for name in dict.fromkeys(own) if name in cls.model_fields]

    @classmethod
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
