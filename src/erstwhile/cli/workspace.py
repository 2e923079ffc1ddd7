"""`erstwhile workspace` and `erstwhile status`."""

import click

from erstwhile.cli.options import Target, confirm, json_option, read_options, target_options


@click.group()
def workspace() -> None:
    """Manage workspaces: separate graphs on one server.

    Other commands take --workspace NAME, or ERSTWHILE_WORKSPACE.
    """


@workspace.command()
@click.argument("name")
@json_option
@target_options
def create(target: Target, name: str, as_json: bool) -> None:
    """Create an empty workspace."""
    from dataclasses import replace

    from erstwhile.cli.output import print_json

    # ERSTWHILE_WORKSPACE may already name the one that is about to exist.
    with replace(target, workspace=None if target.workspace == name else target.workspace).connect() as client:
        client.create_workspace(name)
    if as_json:
        print_json({"name": name})
    else:
        click.echo(f"Created the workspace {name}. Use it with --workspace {name}.")


@workspace.command("list")
@json_option
@target_options
def list_workspaces(target: Target, as_json: bool) -> None:
    """List the workspaces that you can reach."""
    from erstwhile.cli import output

    with target.connect() as client:
        found = client.workspaces()
    if as_json:
        output.print_json(found)
    else:
        output.print_table(["NAME", "LAST COMMIT"], ([each.name, each.head] for each in found))


@workspace.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@json_option
@target_options
def delete(target: Target, name: str, yes: bool, as_json: bool) -> None:
    """Delete a workspace, with all its history and its tokens."""
    from erstwhile.cli.output import print_json

    if not yes:
        confirm(f"This deletes the workspace {name} and all its history, for good.")
    with target.connect(timeout=None) as client:
        client.delete_workspace(name)
    if as_json:
        print_json({"name": name})
    else:
        click.echo(f"Deleted the workspace {name}.")


@workspace.command()
@click.argument("name", required=False)
@json_option
@target_options
def language(target: Target, name: str | None, as_json: bool) -> None:
    """Show or set the language by whose stems words match, such as german."""
    from erstwhile.cli.output import print_json

    with target.connect(timeout=None) as client:
        spoken = client.language() if name is None else client.set_language(name)
    if as_json:
        print_json({"language": spoken})
    else:
        click.echo(f"The workspace {client.workspace} is searched in {spoken.title()}.")


@click.command()
@read_options
def status(target: Target, at: str | None, as_of: str | None, as_json: bool) -> None:
    """Say which server answers, and what the workspace holds."""
    from erstwhile.cli import output

    with target.connect() as client:
        head = client.head(as_of=as_of)
        # Every count is of the state that `head` names, even while others write.
        view = client.view(at=at, as_of=head or as_of)
        counts = {
            "entities": view.entities().count(),
            "facts": view.facts().count(),
            "sources": view.sources().count(),
            "conflicts": view.conflicts().count(),
        }
        start = client.record_start()
    folder = _idle_folder(target)
    url = None if folder else client.url
    if as_json:
        output.print_json({"url": url, "workspace": client.workspace, "recordStart": start, "head": head, **counts})
        return
    server = url or f"none is running on {folder}; `erstwhile serve` starts one"
    stamps = {"First commit": start or "none yet", "Last commit": head}
    told = {name.title(): "too many to count" if count is None else f"{count:,}" for name, count in counts.items()}
    output.print_details({"Server": server, "Workspace": client.workspace, **stamps, **told})


def _idle_folder(target: Target) -> str | None:
    """The data folder, if the command had to serve it itself: that server's address is of no use to anyone."""
    from erstwhile.runtime.local_server import find_server
    from erstwhile.runtime.settings import load_settings

    settings = load_settings(url=target.url, data_dir=target.data_dir)
    if (settings.url and target.data_dir is None) or find_server(settings.data_dir, settings.own_neo4j):
        return None
    return str(settings.data_dir)
