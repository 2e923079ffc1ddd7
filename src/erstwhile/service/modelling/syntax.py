"""The GraphQL in which a model is written. Whatever is wrong with it is refused with its line."""

from collections.abc import Iterable, Iterator
from typing import Any

from graphql import (
    DirectiveDefinitionNode,
    DirectiveNode,
    DocumentNode,
    EnumTypeDefinitionNode,
    GraphQLError,
    InterfaceTypeDefinitionNode,
    Lexer,
    Node,
    ObjectTypeDefinitionNode,
    ScalarTypeDefinitionNode,
    Source,
    TokenKind,
    build_schema,
    get_argument_values,
    parse,
)
from graphql.validation.validate import validate_sdl

from erstwhile.domain import checks
from erstwhile.domain.errors import ErrorCode, Refusal
from erstwhile.domain.typed.model import MAX_TYPES

MAX_LENGTH = 500_000
_SCALARS = "String, Int, Float, Decimal, Boolean, WorldTime or JSON"
# By how graphql-core's message begins.
_ADVICE = {
    "Syntax Error: Expected Name, found '}'": "Each field needs a type, and a type with no fields has no braces.",
    "Unknown type": f"Define it, or use {_SCALARS}.",
}

TypeNode = ObjectTypeDefinitionNode | InterfaceTypeDefinitionNode
Definition = TypeNode | EnumTypeDefinitionNode

_GIVEN = build_schema("""
    scalar Decimal
    scalar WorldTime
    scalar JSON
    directive @entity(type: String, plural: String) on OBJECT | INTERFACE
    directive @fact(predicate: String!) on FIELD_DEFINITION
    directive @inverse(of: String!) on FIELD_DEFINITION
    directive @timeless on FIELD_DEFINITION
    directive @restricted(to: String!) on FIELD_DEFINITION
""")


def bad(node: Node, problem: str) -> Refusal:
    return _refusal(GraphQLError(problem, node))


def definitions(sdl: str) -> list[Definition]:
    """In the order written. Each has a name of its own, and uses only types and directives that exist."""
    checks.check_text(sdl, "sdl", MAX_LENGTH)
    try:
        is_empty = Lexer(Source(sdl)).advance().kind is TokenKind.EOF
        found = [] if is_empty else list(_own(parse(sdl)))
        if len(found) > MAX_TYPES:
            problem = f"The model has {len(found):,} types; the limit is {MAX_TYPES}."
            raise Refusal(ErrorCode.TOO_LARGE, f"Line {line_of(found[MAX_TYPES])}: {problem}", "sdl")
        if errors := validate_sdl(DocumentNode(definitions=tuple(found)), _GIVEN):
            raise errors[0]
    except GraphQLError as error:
        raise _refusal(error) from None
    except RecursionError:
        raise checks.invalid("The model is nested too deeply to be read.", "sdl") from None
    return found


def directive(name: str, nodes: Iterable[Any]) -> dict[str, Any] | None:
    """The arguments of a directive, on the first of the nodes that has it."""
    given: Iterator[DirectiveNode] = (each for node in nodes for each in node.directives or ())
    used, definition = next((each for each in given if each.name.value == name), None), _GIVEN.get_directive(name)
    try:
        return get_argument_values(definition, used) if used and definition else None
    except GraphQLError as error:
        raise _refusal(error) from None


def description(node: Any) -> str | None:
    return node.description.value if node.description else None


def deprecation(node: Any) -> str | None:
    return (directive("deprecated", [node]) or {}).get("reason")


def _own(document: DocumentNode) -> Iterator[Definition]:
    """A model may spell out the scalars and directives that it is given, to keep an editor quiet."""
    for node in document.definitions:
        if isinstance(node, Definition):
            yield node
        elif isinstance(node, ScalarTypeDefinitionNode):
            if node.name.value not in _GIVEN.type_map:
                raise bad(node, f"A model cannot add the scalar {node.name.value}. Use {_SCALARS}.")
        elif not (isinstance(node, DirectiveDefinitionNode) and _GIVEN.get_directive(node.name.value)):
            what = node.kind.replace("_", " ")
            raise bad(node, f"A model holds only `type`, `interface` and `enum` definitions, and no {what}.")


def line_of(node: Node) -> int:
    assert node.loc is not None
    return node.loc.start_token.line


def _refusal(error: GraphQLError) -> Refusal:
    where = f"Line {error.locations[-1].line}: " if error.locations else ""
    advice = (words for start, words in _ADVICE.items() if error.message.startswith(start))
    return checks.invalid(" ".join((where + error.message, *advice)), "sdl")
