"""`erstwhile ingest`."""

import os
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from erstwhile.cli.chat import CHAT_OPTIONS, Chat, chat_options, given_flags
from erstwhile.cli.options import FAILED, Failure, Target, Time, ensure_workspace, json_option, target_options
from erstwhile.domain.errors import BadInput, Refusal
from erstwhile.domain.time import parse_day_or_instant

if TYPE_CHECKING:
    from erstwhile.client import Client, Ingested

OF_ONE_FILE = ("source", "title", "uri")
OF_EXTRACTION = ("apply", "max_chars", "parallel", *CHAT_OPTIONS)
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_OF_THE_FILE = (400, 413, 422)


@click.command()
@click.argument(
    "paths", metavar="FILE|FOLDER...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path)
)
@click.option("--source", metavar="KEY", help="The source's key.  [default: the file's name]")
@click.option("--title", help="[default: the document's own]")
@click.option("--uri", help="Where to find it.")
@click.option(
    "--occurred-at", type=Time("time", parse_day_or_instant), help="Its day or instant.  [default: an email's Date]"
)
@click.option("--encoding", help="That of a text, such as cp1251.")
@click.option("--reason", help="Why; kept with the change.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
@click.option("--extract", is_flag=True, help="Have a model read the facts in them, and propose those.")
@click.option("--apply", is_flag=True, help="Commit what is extracted, unreviewed.")
@chat_options
@click.option(
    "--max-chars", type=click.IntRange(200, 20_000), metavar="N", help="Read at a time by the model.  [default: 4000]"
)
@click.option("--parallel", type=click.IntRange(1, 64), metavar="N", default=1, help="Requests at once.  [default: 1]")
@json_option
@target_options
def ingest(
    target: Target,
    paths: tuple[Path, ...],
    extract: bool,
    apply: bool,
    chat: Chat,
    max_chars: int | None,
    parallel: int,
    as_json: bool,
    **options: Any,
) -> None:
    """Store documents as sources: PDF, DOCX, HTML, Markdown, text and .eml.

    \b
    Make them searchable:  erstwhile ingest minutes/
    Propose their facts:   erstwhile ingest minutes/ --extract --chat-url URL --model NAME

    The same file again writes nothing, and a changed one is a new version. Exits with 1 if any file is refused.
    """
    from erstwhile.cli import output
    from erstwhile.cli.extracting import Run, print_extraction
    from erstwhile.extraction.reader import PARAMETERS

    files = list(dict.fromkeys(each for path in paths for each in _files(path)))
    _check_flags(len(files), extract)
    model = chat.model("--extract", PARAMETERS) if extract else None
    refused: list[dict[str, str]] = []
    with target.connect() as client:
        if not options["dry_run"]:
            ensure_workspace(client)
        if apply and client.me().role not in ("WRITER", "ADMIN"):
            raise Failure("--apply takes a writer's token. Leave it out, and what is extracted is proposed.")
        documents = list(_ingested(client, files, options, refused, quiet=as_json))
        run = model and Run(client, model, parallel, max_chars, options["reason"], apply)
        extractions = run.extract(documents) if run else []
        refused += run.failures if run else []
    if as_json:
        output.print_json({"documents": documents, "extractions": extractions, "refused": refused})
    else:
        for each in extractions:
            print_extraction(each)
        if len(files) > 1:
            output.remark(
                f"{'Would load' if options['dry_run'] else 'Loaded'} {len(documents):,} of {len(files):,} files."
            )
    if refused:
        raise click.exceptions.Exit(FAILED)


def _check_flags(files: int, extract: bool) -> None:
    given = given_flags()
    if not files:
        raise Failure("There are no files there.")
    if files > 1 and (stray := [given[name] for name in OF_ONE_FILE if name in given]):
        raise click.UsageError(f"{stray[0]} is for one file, and there are {files:,}.")
    if not extract and (stray := [given[name] for name in OF_EXTRACTION if name in given]):
        raise click.UsageError(f"{stray[0]} needs --extract.")
    if extract and "dry_run" in given:
        raise click.UsageError(
            "--extract reads what is stored, so it has no --dry-run. Without --apply it only proposes."
        )


def _files(path: Path, within: Sequence[str] = ()) -> Iterator[tuple[Path, str]]:
    """Each with its key: its name, after those of the folders between it and the one that was given."""
    if not path.is_dir():
        key = os.fsencode("/".join(within) or path.name).decode(errors="replace")
        yield path, unicodedata.normalize("NFC", key)
    elif not (within and path.is_symlink()):
        try:
            inside = sorted(path.iterdir())
        except OSError as error:
            raise Failure(f"{click.format_filename(path)} cannot be read: {error.strerror}.") from None
        for each in inside:
            if not (each.name.startswith((".", "~$")) or each.name.lower() in _LITTER):
                yield from _files(each, [*within, each.name])


def _ingested(
    client: "Client", files: list[tuple[Path, str]], options: dict[str, Any], refused: list[dict[str, str]], quiet: bool
) -> Iterator["Ingested"]:
    from erstwhile.cli.output import remark
    from erstwhile.client import RequestError, wording
    from erstwhile.client.extraction_wording import describe_ingested
    from erstwhile.extraction.files.document import format_of

    taken: dict[str, Path] = {}
    for path, key in files:
        try:
            format_of(key)
            if taken.setdefault(key, path) != path:
                raise BadInput(f"Its key is that of {taken[key]}. Ingest it by itself, with --source.")
            if not path.is_file():
                raise BadInput("It is not a regular file.")
            document = client.ingest(path, **{**options, "filename": key, "source": options["source"] or key})
        except (Refusal, BadInput, RequestError) as error:
            if isinstance(error, RequestError) and error.status not in _OF_THE_FILE:
                raise
            refused.append({"file": click.format_filename(path), "message": str(error)})
            remark(wording.one_line(f"Refused {click.format_filename(path)}: {error}"))
            continue
        if not quiet:
            click.echo("\n".join(describe_ingested(document)))
        yield document
