"""All that a program can rely on. Run as a script, it prints that of whichever Erstwhile it can import.

Each thing that can be called `has` parts, and `needs` some of them from its caller.
"""

import inspect
import json
import sys
from collections import defaultdict

import click
import graphql
from pydantic import BaseModel
from starlette.routing import Route

from erstwhile import client
from erstwhile.cli.main import main
from erstwhile.mcp.server import TOOLS
from erstwhile.runtime.settings import Settings
from erstwhile.server.app import create_app


def surface(sdl, openapi):
    found = defaultdict(lambda: {"has": [], "needs": []})
    parts = *_graphql(sdl), *_routes(openapi), *_command("erstwhile", main), *_settings(), *_tools(), *_client()
    for owner, part, needed in parts:
        found[owner]["has"].append(part)
        found[owner]["needs"] += [part] if needed else []
    return dict(found)


def _graphql(sdl):
    for name, type in graphql.build_schema(sdl).type_map.items():
        if name.startswith("__"):
            continue
        yield "GraphQL", name, False
        for member in (*getattr(type, "values", ()), *getattr(type, "interfaces", ()), *getattr(type, "types", ())):
            yield f"GraphQL {name}", str(member), False
        for field_name, field in getattr(type, "fields", {}).items():
            if graphql.is_input_object_type(type):
                yield f"GraphQL {name}", _input(field), graphql.is_required_input_field(field)
                continue
            yield f"GraphQL {name}.{field_name}", f"returns {field.type}", False
            for argument in field.args.values():
                yield f"GraphQL {name}.{field_name}", _input(argument), graphql.is_required_argument(argument)


def _input(given):
    node = given.ast_node
    return f"{node.name.value}: {given.type}" + (
        f" = {graphql.print_ast(node.default_value)}" if node.default_value else ""
    )


def _routes(openapi):
    for route in create_app(Settings(), None).routes:
        methods = (route.methods or ["GET", "POST"]) if isinstance(route, Route) else [type(route).__name__]
        for method in sorted(methods):
            yield f"route {route.path}", method, False
    for path, operations in openapi["paths"].items():
        for method, operation in operations.items():
            for parameter in operation.get("parameters", ()) if isinstance(operation, dict) else ():
                yield f"{method.upper()} {path}", parameter["name"], parameter.get("required", False)


def _command(name, command):
    yield name, "runs", False
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for place, argument in enumerate(arguments, 1):
        yield name, f"argument {place}", argument.required
    for option in (each for each in command.params if each not in arguments):
        for flag in (*option.opts, *option.secondary_opts):
            yield name, flag if option.is_flag else f"{flag} VALUE", option.required
        for choice in getattr(option.type, "choices", ()):
            yield name, f"{option.opts[-1]} {choice}", False
        if option.envvar:
            yield name, f"${option.envvar}", False
    if isinstance(command, click.Group):
        for each in command.list_commands(None):
            yield from _command(f"{name} {each}", command.get_command(None, each))


def _settings():
    for name, field in Settings.model_fields.items():
        yield "settings", name, field.is_required()


def _tools():
    for tool in (each.declaration() for each in TOOLS):
        yield "MCP", tool.name, False
        for name in tool.input_schema["properties"]:
            yield f"MCP {tool.name}", name, name in tool.input_schema["required"]


def _client():
    for name in client.__all__:
        yield "client", name, False
        if not inspect.isclass(kind := getattr(client, name)):
            continue
        inherited = dir(BaseModel if issubclass(kind, BaseModel) else Exception)
        for member in (*getattr(kind, "model_fields", ()), *dir(kind)):
            if member.startswith("_") or member in inherited:
                continue
            yield f"client {name}", member, False
            yield from _call(f"client {name}.{member}()", getattr(kind, member, None))
        if name.endswith("Client"):
            yield from _call(f"client {name}()", kind.__init__)


def _call(owner, function):
    if inspect.isfunction(function):
        for place, each in enumerate(list(inspect.signature(function).parameters.values())[1:], 1):
            needed = each.default is each.empty and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
            yield owner, f"{place}. {each.name}" if each.kind is each.POSITIONAL_OR_KEYWORD else each.name, needed


if __name__ == "__main__":
    json.dump(surface(**json.load(sys.stdin)), sys.stdout)
