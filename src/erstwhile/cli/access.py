"""`erstwhile token` and `erstwhile whoami`."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from erstwhile.cli.options import INSTANT, Failure, Target, json_option, plain_errors, target_options
from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.signals import unwind_on_termination

if TYPE_CHECKING:
    from erstwhile.client import Client

ALL = "all"


@click.group()
def token() -> None:
    """Manage bearer tokens.

    Given a URL or a token, these call the server, as an admin. Given neither, they go straight to the database (the
    data folder's, or ERSTWHILE_NEO4J_URI): that is how to make the first token, or to replace a lost one.
    """


@token.command()
@click.argument("name")
@click.option(
    "--role", required=True, type=click.Choice(["reader", "proposer", "writer", "admin"], case_sensitive=False)
)
@click.option("--all-workspaces", is_flag=True, help="For every workspace, and not just that of --workspace.")
@click.option("--expires-at", type=INSTANT, help="When it stops working.  [default: never]")
@click.option("--grant", "grants", multiple=True, help="Open the predicates that are restricted to this. Repeatable.")
@json_option
@target_options
def create(
    target: Target,
    name: str,
    role: Any,
    all_workspaces: bool,
    expires_at: str | None,
    grants: tuple[str, ...],
    as_json: bool,
) -> None:
    """Make a token, and print its secret. NAME is the actor of its changes."""
    from erstwhile.cli import output

    with _as_admin(target) as client:
        is_first = not client.tokens()
        made = client.create_token(
            name, role.upper(), all_workspaces=all_workspaces, expires_at=expires_at, grants=list(grants)
        )
    if as_json:
        output.print_json(made)
        return
    click.echo(made.secret)
    reach = f"the workspace {made.workspace}" if made.workspace else "all workspaces"
    output.remark(f"That is the secret of {made.key}: {name}, {role} of {reach}. It is not shown again.")
    if is_first:
        output.remark("Every request needs a token now. Commands read theirs from ERSTWHILE_TOKEN.")


@token.command("list")
@json_option
@target_options
def list_tokens(target: Target, as_json: bool) -> None:
    """List the tokens that are not revoked."""
    from erstwhile.cli import output

    with _as_admin(target) as client:
        found = client.tokens()
    if as_json:
        output.print_json(found)
    elif found:
        rows = (
            [t.key, t.name, t.role.lower(), t.workspace or f"({ALL})", t.created_at, t.expires_at, " ".join(t.grants)]
            for t in found
        )
        output.print_table(["KEY", "NAME", "ROLE", "WORKSPACE", "CREATED", "EXPIRES", "GRANTS"], rows)
    else:
        output.remark("There are no tokens.")


@token.command()
@click.argument("key", metavar="KEY | NAME")
@json_option
@target_options
def revoke(target: Target, key: str, as_json: bool) -> None:
    """Revoke a token. It stops working within seconds, on open streams too."""
    from erstwhile.cli import output

    with _as_admin(target) as client:
        found = client.tokens()
        named = [each.key for each in found if each.key == key] or [each.key for each in found if each.name == key]
        if len(named) > 1:
            raise Failure(f"Several tokens have that name. Give one of their keys: {', '.join(named)}.")
        revoked = client.revoke_token(named[0] if named else key)
    if as_json:
        output.print_json(revoked)
    else:
        click.echo(f"Revoked {revoked.key} ({revoked.name}).")


@click.command()
@json_option
@target_options
def whoami(target: Target, as_json: bool) -> None:
    """Say who the server takes you for, and what you may do."""
    from erstwhile.cli import output
    from erstwhile.client import RequestError

    with target.connect() as client:
        # Unlike GraphQL, this answers a token that does not know its workspace.
        answer = client.http.get(f"{client.url}/whoami")
        if answer.status_code != 200:
            client.me()
            raise RequestError(f"{client.url}/whoami answered {answer.status_code}.", answer.status_code)
    me = answer.json()
    if as_json:
        output.print_json(me)
    else:
        name = me["name"] if me["signedIn"] else f"{me['name']} (this server has no tokens)"
        details = {"Name": name, "Role": me["role"].lower(), "Workspace": me["workspace"] or f"({ALL})"}
        output.print_details(details | ({"Grants": " ".join(me["grants"])} if me.get("grants") else {}))


@contextmanager
def _as_admin(target: Target) -> Iterator["Client"]:
    from pydantic import SecretStr

    from erstwhile.cli.target import private_server
    from erstwhile.client import Client
    from erstwhile.runtime.settings import load_settings

    try:
        settings = load_settings(url=target.url, data_dir=target.data_dir)
        if target.token or (settings.url and target.data_dir is None):
            with target.connect() as client:
                yield client
            return
        # Whoever can open the database can read and write all of it anyway.
        secret = secrets.token_hex(32)
        with (
            unwind_on_termination(),
            plain_errors(),
            private_server(settings.model_copy(update={"admin_token": SecretStr(secret)})) as url,
            Client(url, workspace=target.workspace, token=secret) as client,
        ):
            yield client
    except StartupError as error:
        raise click.ClickException(str(error)) from error
