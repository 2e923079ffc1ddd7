"""`erstwhile completion`."""

import click
from click.shell_completion import get_completion_class


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print a script for tab completion.

    \b
      eval "$(erstwhile completion bash)"      in ~/.bashrc
      eval "$(erstwhile completion zsh)"       in ~/.zshrc
      erstwhile completion fish | source       in ~/.config/fish/config.fish
    """
    kind = get_completion_class(shell)
    assert kind is not None
    click.echo(kind(ctx.find_root().command, {}, "erstwhile", "_ERSTWHILE_COMPLETE").source())
