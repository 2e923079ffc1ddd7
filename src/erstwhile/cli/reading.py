"""The commands that ask about facts: facts, changes, diff, search, context and paths."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

from erstwhile.cli.options import INSTANT, RECORD_TIME, WORLD_TIME, Target, page_options, read_options

if TYPE_CHECKING:
    from erstwhile.client import Client, Difference, Entity

EVIDENCE_SHOWN = 5
CHANGE_KINDS = (
    *("asserted", "ended", "corrected", "retracted", "succession", "evidence_changed", "entity_created"),
    *("entity_updated", "merged", "unmerged", "predicate_declared", "source_created", "source_updated"),
    *("source_retracted", "erased"),
)

predicate_option = click.option("-p", "--predicate", help="Only this predicate.")


def resolved(client: "Client", as_of: str | None, *names: str | None) -> list["Entity"]:
    return [client.resolve(name, as_of=as_of) for name in names if name is not None]


def key_of(client: "Client", as_of: str | None, name: str | None) -> str | None:
    return None if name is None else client.resolve(name, as_of=as_of).key


@click.command()
@click.argument("entity", required=False)
@predicate_option
@click.option("--subject", metavar="ENTITY", help="Only facts with this subject.")
@click.option("--object", metavar="ENTITY", help="Only facts with this object.")
@click.option("--source", metavar="KEY", help="Only what this source says.")
@click.option(
    "--certainty",
    type=click.Choice(["stated", "possible", "certain"], case_sensitive=False),
    help="How to read a vague date against --at.  [default: stated]",
)
@click.option("--evidence", is_flag=True, help="Show sources, quotes and when they occurred.")
@page_options
@read_options
def facts(
    target: Target,
    entity: str | None,
    predicate: str | None,
    subject: str | None,
    object: str | None,
    source: str | None,
    certainty: Any,
    evidence: bool,
    at: str | None,
    as_of: str | None,
    limit: int | None,
    after: str | None,
    as_json: bool,
) -> None:
    """List facts, with when each was true.

    ENTITY is a key or a name, and matches either end of a fact. Without --at, facts of all times are listed.

    \b
      erstwhile facts "Ada Lovelace" --at now
      erstwhile facts -p works_at --at 2023 --as-of 2026-01-15
    """
    from erstwhile.cli import output
    from erstwhile.client import wording

    with target.connect() as client:
        about = resolved(client, as_of, entity)
        page = client.facts(
            about[0].key if about else None,
            predicate,
            subject=key_of(client, as_of, subject),
            object=key_of(client, as_of, object),
            source=source,
            certainty=certainty and certainty.upper(),
            evidence=EVIDENCE_SHOWN if evidence else 0,
            at=at,
            as_of=as_of,
        ).page(limit, after=after)
        what = f"{'such ' if subject or object or source else ''}facts{wording.describe_filter(predicate, about)}"
        output.print_page(page, as_json, output.print_facts, lambda: output.nothing(client, what, at, as_of, about))


@click.command()
@click.argument("entity", required=False)
@predicate_option
@click.option(
    "--kind",
    "kinds",
    multiple=True,
    metavar="KIND",
    type=click.Choice(CHANGE_KINDS, case_sensitive=False),
    help="Only this kind, such as asserted, ended, corrected or retracted. May be repeated.",
)
@click.option("--since", type=RECORD_TIME, help="Recorded on or after this day or instant.")
@click.option("--until", type=RECORD_TIME, help="Recorded on or before this day or instant.")
@click.option("--newest-first", is_flag=True)
@click.option("-f", "--follow", is_flag=True, help="Print changes as they are written, from now or --since on.")
@page_options
@read_options
def changes(
    target: Target,
    entity: str | None,
    predicate: str | None,
    kinds: tuple[str, ...],
    since: str | None,
    until: str | None,
    newest_first: bool,
    follow: bool,
    at: str | None,
    as_of: str | None,
    limit: int | None,
    after: str | None,
    as_json: bool,
) -> None:
    """List what was written, and when.

    Each line ends with the --as-of that shows the graph just before that change.
    """
    from erstwhile.cli import output
    from erstwhile.client import wording

    if follow and (until or as_of or newest_first):
        raise click.UsageError("--follow has no end, so it takes no --until, --as-of or --newest-first.")
    with target.connect() as client:
        about = resolved(client, as_of, entity)
        key = about[0].key if about else None
        filters: dict[str, Any] = {"kinds": [kind.upper() for kind in kinds] or None, "since": since, "at": at}

        def show(found: list[Any]) -> None:
            output.print_lines(wording.describe_change(change, output.AS_OF) for change in found)

        if follow:
            with suppress(KeyboardInterrupt):  # It is how following ends.
                for change in client.follow(key, predicate, after=after, **filters):
                    if as_json:
                        output.print_json(change, indent=None)
                    else:
                        show([change])
            return
        listing = client.changes(key, predicate, until=until, newest_first=newest_first, as_of=as_of, **filters)
        which = wording.describe_filter(predicate, about) + wording.describe_period(since, until)
        what = f"{'such ' if kinds else ''}changes{which}"
        page = listing.page(limit, after=after)
        output.print_page(page, as_json, show, lambda: output.nothing(client, what, at, as_of, about))


@click.command()
@click.argument("entity", required=False)
@predicate_option
@click.option("--from-at", type=WORLD_TIME, help="The world time to compare with.  [default: --at]")
@click.option("--from-as-of", type=RECORD_TIME, help="The record time to compare with.  [default: --as-of]")
@page_options
@read_options
def diff(
    target: Target,
    entity: str | None,
    predicate: str | None,
    from_at: str | None,
    from_as_of: str | None,
    at: str | None,
    as_of: str | None,
    limit: int | None,
    after: str | None,
    as_json: bool,
) -> None:
    """Compare two views, and say why each fact differs.

    With --from-at alone, the comparison is with the world now.

    \b
      erstwhile diff --from-at 2023 --at 2025     what changed in the world
      erstwhile diff --from-as-of 2026-01-15      what we have learned since
    """
    from erstwhile.cli import output
    from erstwhile.client import wording

    if from_at is None and from_as_of is None:
        raise click.UsageError("Say what to compare with: --from-at, --from-as-of, or both.")
    at = at or (None if from_at is None else "now")

    def show(differences: list["Difference"]) -> None:
        rows = [
            [difference.reason.lower(), sign, *output.fact_cells(fact)]
            for difference in differences
            for sign, fact in (("-", difference.before), ("+", difference.after))
            if fact
        ]
        output.print_table(["WHY", "", *output.FACT_HEADINGS], rows)

    with target.connect() as client:
        listing = client.diff(
            key_of(client, as_of, entity), predicate, from_at=from_at, from_as_of=from_as_of, at=at, as_of=as_of
        )
        views = wording.describe_view(from_at or at, from_as_of or as_of), wording.describe_view(at, as_of)
        same = "No differences between ({}) and ({}).".format(*views)
        output.print_page(listing.page(limit, after=after), as_json, show, lambda: same)


@click.command()
@click.argument("words", nargs=-1, required=True)
@click.option("--occurred-after", type=INSTANT, help="Only what occurred after this instant.")
@click.option("--occurred-before", type=INSTANT, help="Only what occurred before this instant.")
@page_options
@read_options
def search(
    target: Target,
    words: tuple[str, ...],
    occurred_after: str | None,
    occurred_before: str | None,
    at: str | None,
    as_of: str | None,
    limit: int | None,
    after: str | None,
    as_json: bool,
) -> None:
    """Find entities, facts and sources by their words."""
    from erstwhile.cli import output
    from erstwhile.client import wording

    text = " ".join(words)
    with target.connect() as client:
        hits = client.search(text, occurred_after=occurred_after, occurred_before=occurred_before, at=at, as_of=as_of)
        output.print_page(
            hits.page(limit, after=after),
            as_json,
            lambda found: output.print_table(["KIND", "MATCH"], map(wording.describe_hit, found)),
            lambda: output.nothing(client, f"matches for {wording.describe_value(text, 80)}", at, as_of),
        )


@click.command()
@click.argument("question", nargs=-1, required=True)
@click.option("--about", multiple=True, metavar="ENTITY", help="Put its facts first. May be repeated.")
@click.option("--max-chars", type=click.IntRange(min=1), metavar="N", help="[default: 4000]")
@read_options
def context(
    target: Target,
    question: tuple[str, ...],
    about: tuple[str, ...],
    max_chars: int | None,
    at: str | None,
    as_of: str | None,
    as_json: bool,
) -> None:
    """Gather what bears on a question, sized for a prompt."""
    from erstwhile.cli import output
    from erstwhile.client import wording

    with target.connect() as client:
        entities = resolved(client, as_of, *about)
        keys = [entity.key for entity in entities] or None
        packet = client.context(" ".join(question), about=keys, max_chars=max_chars, at=at, as_of=as_of)
        if as_json:
            output.print_json(packet)
        elif packet.facts or packet.sources:
            output.print_lines(map(wording.one_line, packet.text.splitlines()))
        else:
            output.remark(output.nothing(client, "context", at, as_of, entities))


@click.command()
@click.argument("start", metavar="FROM")
@click.argument("end", metavar="TO")
@click.option("-p", "--predicate", "predicates", multiple=True, help="Follow only this predicate. May be repeated.")
@click.option("--direction", type=click.Choice(["out", "in", "both"], case_sensitive=False), help="[default: both]")
@click.option("--max-hops", type=click.IntRange(min=1), metavar="N", default=4, help="[default: 4]")
@click.option("-n", "--limit", type=click.IntRange(min=1), metavar="N", help="[default: 10]")
@read_options
def paths(
    target: Target,
    start: str,
    end: str,
    predicates: tuple[str, ...],
    direction: Any,
    max_hops: int,
    limit: int | None,
    at: str | None,
    as_of: str | None,
    as_json: bool,
) -> None:
    """Show how two entities are connected.

    A path is shown only if all its facts were true at one same time.
    """
    from erstwhile.cli import output
    from erstwhile.client import wording

    with target.connect() as client:
        ends = resolved(client, as_of, start, end)
        found = client.paths(
            ends[0].key,
            ends[1].key,
            predicates=predicates or None,
            direction=direction and direction.upper(),
            max_hops=max_hops,
            limit=limit,
            at=at,
            as_of=as_of,
        )
        if as_json:
            output.print_json(found)
            return
        output.print_lines(line for path in found.nodes for line in wording.describe_path(path))
        if not found.nodes:
            between = " to ".join(map(wording.describe_entity, ends))
            output.remark(output.nothing(client, f"path of up to {max_hops} steps from {between}", at, as_of, ends))
        if found.truncated:
            output.remark("There may be more: raise --limit, or narrow the search with --at or --predicate.")
