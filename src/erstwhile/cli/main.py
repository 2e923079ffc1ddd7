"""The `erstwhile` command."""

from importlib import import_module

import click

# Command name -> "module:function" in this package. A module is imported only when its command is needed, and keeps
# its heavy imports inside its functions, so that `--help` stays quick.
COMMANDS: dict[str, str] = {
    "archive": "transfers:archive",
    "assert": "writing:assert_fact",
    "bench": "bench:bench",
    "changes": "reading:changes",
    "check": "check:check",
    "completion": "completion:completion",
    "context": "reading:context",
    "correct": "writing:correct",
    "declare": "catalog:declare",
    "diff": "reading:diff",
    "end": "writing:end",
    "entity": "catalog:entity",
    "erase": "erasure:erase",
    "export": "transfers:export",
    "facts": "reading:facts",
    "mcp": "agents:mcp",
    "merge": "catalog:merge",
    "model": "model:model",
    "paths": "reading:paths",
    "proposal": "proposals:proposal",
    "query": "query:query",
    "retract": "writing:retract",
    "search": "reading:search",
    "import": "importing:import_file",
    "ingest": "ingesting:ingest",
    "serve": "serve:serve",
    "source": "catalog:source",
    "status": "workspace:status",
    "token": "access:token",
    "whoami": "access:whoami",
    "workspace": "workspace:workspace",
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, _, function = COMMANDS[cmd_name].partition(":")
        command: click.Command = getattr(import_module(f"erstwhile.cli.{module}"), function)
        return command


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="erstwhile")
def main() -> None:
    """A knowledge graph that remembers when things were true, and when we knew them."""
