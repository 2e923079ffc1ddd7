"""`erstwhile erase`."""

import click

from erstwhile.cli.options import Target, confirm, json_option, target_options


@click.command()
@click.argument("kind", type=click.Choice(["entity", "fact", "source"]))
@click.argument("key")
@click.option("--reason", help="Why; kept in the log, so it must not name what is erased.")
@click.option("--dry-run", is_flag=True, help="Say how much would go, and erase nothing.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@json_option
@target_options
def erase(target: Target, kind: str, key: str, reason: str | None, dry_run: bool, yes: bool, as_json: bool) -> None:
    """Erase something from all of history, for good.

    Unlike retracting, this leaves nothing for an earlier --as-of. It takes a key, never a name. Admins only.
    """
    from erstwhile.cli import output
    from erstwhile.client import Erasure
    from erstwhile.client.wire import instant_text
    from erstwhile.client.wording import one_line

    def extent(erasure: Erasure) -> str:
        count = erasure.fact_count
        what = f"the {kind} {one_line(' = '.join(erasure.entity_keys) or key)}"
        return what if kind == "fact" else f"{what}, which reaches {count:,} fact{'' if count == 1 else 's'}"

    with target.connect(timeout=None) as client:
        run = {"entity": client.erase_entity, "fact": client.erase_fact, "source": client.erase_source}[kind]
        if not (dry_run or yes):
            confirm(f"This erases {extent(run(key, reason=reason, dry_run=True))}, for good.")
        erasure = run(key, reason=reason, dry_run=dry_run)
    if as_json:
        output.print_json(erasure)
    elif erasure.recorded_at is None:
        click.echo(f"Dry run: it would erase {extent(erasure)}.")
    else:
        click.echo(f"Erased {extent(erasure)}. Recorded at {instant_text(erasure.recorded_at)}.")
        if erasure.mentions:
            click.echo("These were not erased, and their own text still speaks of it:")
            output.print_lines(f"  {each.kind.lower()} {one_line(each.key)}" for each in erasure.mentions)
