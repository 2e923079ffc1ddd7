"""`erstwhile mcp`."""

import click

from erstwhile.cli.options import Target, target_options


@click.command()
@click.option("--read-only", is_flag=True, help="Offer no tool that writes.")
@target_options
def mcp(target: Target, read_only: bool) -> None:
    """Serve the graph to an AI agent, over MCP on stdio.

    An agent's host runs this command. A running server also answers MCP over HTTP, at /mcp.
    """
    from erstwhile.client import AsyncClient
    from erstwhile.mcp.server import serve_stdio

    with target.server() as url:
        serve_stdio(AsyncClient(url, workspace=target.workspace, token=target.token), read_only)
