"""`erstwhile export` and `erstwhile archive`."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import click

from erstwhile.cli.options import (
    MISUSED,
    UNAVAILABLE,
    Failure,
    Target,
    json_option,
    plain_errors,
    target_options,
    view_options,
)
from erstwhile.cli.progress import http_failure, progress_bar, upload_chunks
from erstwhile.transfer.exporting.options import FORMATS, ExportOptions

_STANDARD = Path("-")
_DESTINATION = click.Path(dir_okay=False, allow_dash=True, path_type=Path)
_SUFFIXES = {kind.suffix: name for name, kind in FORMATS.items()} | {".ndjson": "jsonl"}

_force = click.option("--force", is_flag=True, help="Replace FILE if it exists.")


@click.command()
@click.argument("file", type=_DESTINATION, default="-")
@click.option("--format", type=click.Choice(list(FORMATS)), help="[default: by FILE's suffix, or csv]")
@view_options
@click.option("--bom", is_flag=True, help="Start a CSV file with the mark that tells Excel it is UTF-8.")
@click.option("--base", metavar="IRI", help="What the IRIs of N-Quads start with.")
@_force
@target_options
def export(
    target: Target,
    file: Path,
    format: str | None,
    at: str | None,
    as_of: str | None,
    bom: bool,
    base: str | None,
    force: bool,
) -> None:
    """Write the graph, in any view, to FILE or standard output.

    CSV and JSON Lines import again. GraphML and GEXF are for Cytoscape and Gephi, and N-Quads for RDF tools.
    """
    format = format or _SUFFIXES.get(file.suffix.lower(), None if file.suffix else "csv")
    if format is None:
        raise Failure(f"{file.suffix} names no format. End FILE in {', '.join(_SUFFIXES)}, or give --format.", MISUSED)
    given = {"format": format, "at": at, "as-of": as_of, "bom": "true" if bom else None, "base": base}
    parameters = {name: value for name, value in given.items() if value is not None}
    with plain_errors():
        ExportOptions.from_query(parameters.items())
    _download(target, "export", parameters, file, force, "Exported")


@click.group()
def archive() -> None:
    """Move a workspace whole, with all its history."""


@archive.command()
@click.argument("file", type=_DESTINATION)
@_force
@target_options
def create(target: Target, file: Path, force: bool) -> None:
    """Write a workspace to FILE (- for standard output). Others may go on writing to it."""
    if file == _STANDARD and sys.stdout.isatty():
        raise Failure("An archive is not text. Name a file, or send the output to another program.", MISUSED)
    _download(target, "archive", {}, file, force, "Archived")


@archive.command()
@click.argument("file", type=click.File("rb"))
@json_option
@target_options
def restore(target: Target, file: BinaryIO, as_json: bool) -> None:
    """Restore FILE (- for standard input) into a new or empty workspace."""
    from erstwhile.cli.output import print_json

    with target.connect(timeout=None) as client, progress_bar() as show:

        def body() -> Iterator[bytes]:
            yield from upload_chunks(file, show)
            show("Restoring", 0, None)

        answer = client.http.post("archive", content=body(), headers={"Content-Type": "application/gzip"})
    if not answer.is_success:
        raise http_failure(answer)
    restored = answer.json()
    if as_json:
        print_json(restored)
    else:
        last = f"Its last commit is at {restored['head']}." if restored["head"] else "It has no commits."
        records = sum(restored["records"].values())
        click.echo(f'Restored {records:,} records into the workspace "{restored["workspace"]}". {last}')


def _download(target: Target, route: str, parameters: dict[str, str], file: Path, force: bool, verb: str) -> None:
    import httpx

    if file != _STANDARD and file.is_file() and not force:
        raise Failure(f"{click.format_filename(file)} exists. Add --force to replace it.", MISUSED)
    size = 0
    with (
        target.connect(timeout=None) as client,
        _written_whole(file) as output,
        client.http.stream("GET", route, params=parameters) as answer,
        progress_bar(hidden=file == _STANDARD) as show,
    ):
        if not answer.is_success:
            raise http_failure(answer)
        try:
            for chunk in answer.iter_bytes():
                size += output.write(chunk)
                show("Receiving", size, None)
        except httpx.TransportError:
            outcome = "What was written is not whole" if file == _STANDARD else "Nothing was saved"
            raise Failure(f"The download broke off; the server's log may say why. {outcome}.", UNAVAILABLE) from None
    if file != _STANDARD:
        what = f'the workspace "{client.workspace}" as of {answer.headers["Erstwhile-As-Of"]}'
        click.echo(f"{verb} {what} to {click.format_filename(file)} ({size:,} bytes).", err=True)


@contextmanager
def _written_whole(file: Path) -> Iterator[BinaryIO]:
    """A file that takes its name only once it is whole and on disk."""
    if file == _STANDARD:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    real = file.resolve()
    draft = real.with_name(f".erstwhile-{secrets.token_hex(4)}.part")
    try:
        if file.exists() and not file.is_file():  # A pipe or a device, which a rename would destroy.
            with file.open("wb") as output:
                yield output
            return
        with draft.open("xb") as output:
            if real.exists():
                shutil.copymode(real, draft)
            yield output
            output.flush()
            os.fsync(output.fileno())
        draft.replace(real)
    except OSError as error:
        raise Failure(f"Cannot write {click.format_filename(file)}: {error.strerror}.") from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()
