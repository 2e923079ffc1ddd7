"""`erstwhile import`: sends a file to a server, which reads it, and shows what came of it."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, TextIO

import click

from erstwhile.cli.import_output import print_briefly, print_report
from erstwhile.cli.options import (
    FAILED,
    INSTANT,
    MISUSED,
    UNAVAILABLE,
    Failure,
    Target,
    ensure_workspace,
    json_option,
    target_options,
)
from erstwhile.cli.progress import Show, http_failure, json_lines, progress_bar, upload_chunks
from erstwhile.domain.errors import BadInput, counted, quoted

if TYPE_CHECKING:
    from erstwhile.client import Client
    from erstwhile.transfer.importing.options import ImportOptions

NDJSON = "application/x-ndjson"
_FORMATS = ("csv", "tsv", "json", "jsonl", "xlsx", "ntriples", "nquads", "turtle")


def _choice(*words: str) -> click.Choice[str]:
    return click.Choice(words, case_sensitive=False)


@click.command("import")
@click.argument("file", type=click.Path(exists=True, allow_dash=True, path_type=Path))
@click.option("--source", metavar="KEY", help="Who says so.  [default: the file's name]")
@click.option("--replace", is_flag=True, help="The file is all that the source says now.")
@click.option("--missing", type=_choice("retract", "end"), help="What a vanished row means. Implies --replace.")
@click.option("--occurred-at", metavar="TIME", help="The day or instant at which the file was true.")
@click.option("--recorded-at", type=INSTANT, help="Backfill: record the commit at this past instant.")
@click.option("--reason", help="Why, kept with the commit.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
@click.option("--if-digest", metavar="DIGEST", help="Do just what a dry run with this digest showed, or nothing.")
@click.option("--skip-bad", is_flag=True, help="Load the good rows, and save the others to be mended.")
@click.option("--refused", type=click.Path(dir_okay=False, path_type=Path), help="Where --skip-bad saves them.")
@click.option("--force", is_flag=True, help="Replace even if most of the source would go.")
@click.option("--fresh", is_flag=True, help="Do not read the file as the source's last one was read.")
@click.option("--map", multiple=True, metavar="COLUMN=TARGET", help="What a column means; repeatable.")
@click.option("--mapping", type=click.File("rb"), metavar="FILE", help='A TOML file of COLUMN = "TARGET" lines.')
@click.option("--set", multiple=True, metavar="FIELD=TEXT", help="The same text in every row; repeatable.")
@click.option("--prefix", multiple=True, metavar="COLUMN=TEXT", help="Put text before each key in a column.")
@click.option("--columns", metavar="A,B,...", help="The column names of a file that has no header.")
@click.option("--null", multiple=True, metavar="TEXT", help="Text that stands for an empty cell; repeatable.")
@click.option("--format", type=_choice(*_FORMATS), help="[default: told from the content]")
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook, or the path to a list in a JSON object.")
@click.option("--encoding", metavar="NAME", help="The text encoding, such as cp1251.")
@click.option("--delimiter", metavar="CHAR", help='The character between cells, or "tab".')
@click.option("--ends", type=_choice("exclusive", "inclusive"), help="inclusive: an end is the last day that held.")
@click.option("--date-order", type=_choice("dmy", "mdy", "ymd"), help="How to read 03/04/2024.")
@click.option("--first-year", type=int, metavar="YEAR", help="The earliest year that two digits can mean.")
@click.option("--timezone", metavar="ZONE", help="The zone of times with no offset, such as UTC.")
@click.option("--decimal", type=_choice("point", "comma"), help="The decimal mark in numbers.")
@json_option
@target_options
def import_file(
    target: Target, file: Path, refused: Path | None, mapping: BinaryIO | None, as_json: bool, **flags: Any
) -> None:
    """Load FILE (or - for standard input) as one commit: CSV, TSV, JSON, JSON Lines, xlsx or RDF, gzip or not.

    \b
    A fact a row:     erstwhile import facts.csv
    An entity a row:  erstwhile import staff.xlsx --map id=subject --map manager=reports_to:entity
    A nightly export: erstwhile import staff.csv --map id=subject --source hr --missing end
    The next one:     erstwhile import staff.csv --source hr --occurred-at 2024-03-02

    A FILE that is a folder has each of its files loaded in turn, as of the date in its name, with --missing end.

    A fact's columns are subject, predicate, object or value, and optionally valid_from and valid_until. A TARGET is
    one of those, a predicate with an optional type (salary:number), qualifier, or ignore.
    """
    if refused and not flags["skip_bad"]:
        raise click.UsageError("--refused needs --skip-bad.")
    if refused and refused.exists() and str(file) != "-" and refused.samefile(file):
        raise click.UsageError("--refused must not be the file that is imported.")
    flags["map"] = (*_mapped(mapping), *flags["map"])
    if file.is_dir():
        if refused or flags["occurred_at"] or flags["recorded_at"]:
            raise click.UsageError("--refused, --occurred-at and --recorded-at are for one file, and not a folder.")
        is_done = _import_folder(target, file, flags, as_json)
    else:
        _checked(flags)
        with _connected(target, flags) as client, progress_bar() as show:
            report, saved = _import(client, file, flags, refused, show)
        if as_json:
            click.echo(json.dumps(report, indent=2))
        else:
            print_report(report, saved)
        is_done = _is_loaded(report)
    if not is_done:
        raise SystemExit(FAILED)


def _import_folder(target: Target, folder: Path, flags: dict[str, Any], as_json: bool) -> bool:
    from erstwhile.cli.dated_files import dated_files

    flags["source"] = flags["source"] or folder.resolve().name
    flags["missing"] = flags["missing"] or (None if flags["replace"] else "end")
    files, others = dated_files(folder, _checked(flags).date_style)
    if others:
        click.echo(f"Left out {counted(len(others), 'file')} with no date, such as {others[0].name!r}.", err=True)
    reports, noted = [], set[str]()
    with _connected(target, flags) as client:
        for done, each in enumerate(files):
            with progress_bar() as show:
                show("Loading files", done, len(files))
                dated = flags | {"occurred_at": each.occurred_at}
                report, saved = _import(client, each.path, dated, None, lambda *_: None)
            reports.append({"file": str(each.path), "occurredAt": each.occurred_at} | report)
            if not as_json:
                print_briefly(each.path.name, report, saved, noted)
            if not _is_loaded(report):
                break
    is_done, count = _is_loaded(reports[-1]), counted(sum(map(_is_loaded, reports)), "file")
    if as_json:
        click.echo(json.dumps({"ok": is_done, "files": reports}, indent=2))
    elif flags["dry_run"]:
        click.echo(f"Dry run of {count}, each against the workspace as it is now. Nothing was written.")
    else:
        rest = "" if is_done else " Mend the one that was refused, and run this again for the rest."
        click.echo(f"Imported {count} as the source {quoted(flags['source'])}.{rest}")
    return is_done


def _is_loaded(report: dict[str, Any]) -> bool:
    """To skip every row is no success."""
    return bool(report["ok"]) and not 0 < report["summary"]["rows"] == report["summary"]["refused"]


@contextmanager
def _connected(target: Target, flags: dict[str, Any]) -> Iterator["Client"]:
    with target.connect(timeout=None) as client:
        if not flags["dry_run"]:
            ensure_workspace(client)
        yield client


def _import(
    client: "Client", file: Path, flags: dict[str, Any], refused: Path | None, show: Show
) -> tuple[dict[str, Any], Path | None]:
    """The answer, and where the refused rows were saved."""
    with ExitStack() as stack:
        body: BinaryIO = stack.enter_context(click.open_file(file, "rb"))  # type: ignore[assignment]
        saved = _RefusedFile(file, refused, stack)
        report = _send(client, body, _parameters(flags | {"filename": _source_name(file)}), show, saved.write)
    return report | {"refusedFile": saved.path and str(saved.path)}, saved.path


def _source_name(file: Path) -> str | None:
    if str(file) == "-" or not file.is_file():
        return None
    return os.fsencode(file.name).decode(errors="replace")


def _mapped(mapping: BinaryIO | None) -> list[str]:
    import tomllib

    if mapping is None:
        return []
    hint = 'Write a line for each column, such as: "Job Title" = "title"'
    try:
        entries = tomllib.loads(mapping.read().decode("utf-8-sig"))
    except ValueError as error:
        raise Failure(f"--mapping is not UTF-8 TOML ({error}). {hint}", MISUSED) from None
    if odd := [column for column, meaning in entries.items() if not isinstance(meaning, str)]:
        raise Failure(f'In --mapping, "{odd[0]}" is not given a target in quotes. {hint}', MISUSED)
    return [f"{column}={meaning}" for column, meaning in entries.items()]


def _checked(flags: dict[str, Any]) -> "ImportOptions":
    """Before any server is started."""
    from erstwhile.transfer.importing.options import ImportOptions

    try:
        return ImportOptions.from_query(_parameters(flags))
    except BadInput as error:
        raise Failure(str(error), MISUSED) from None


def _parameters(flags: dict[str, Any]) -> list[tuple[str, str]]:
    from erstwhile.client.importing import parameters

    return parameters(flags)


def _send(
    client: "Client", body: BinaryIO, parameters: list[tuple[str, str]], show: Show, save: Callable[[str], None]
) -> dict[str, Any]:
    headers = {"Accept": NDJSON, "Content-Type": "application/octet-stream"}
    with client.http.stream(
        "POST", "import", params=tuple(parameters), content=upload_chunks(body, show), headers=headers
    ) as answer:
        if not answer.headers.get("content-type", "").startswith(NDJSON):
            raise http_failure(answer)
        for message in json_lines(answer):
            if "ok" in message:
                return message
            if "errors" in message:
                raise Failure(f"{message['errors'][0]['message']} The import is either whole or absent.", UNAVAILABLE)
            if progress := message.get("progress"):
                show(progress["stage"], progress["done"], progress["total"])
            if rows := message.get("refusedRows"):
                save(rows)
    raise Failure("The server stopped before it answered. The import is either whole or absent.", UNAVAILABLE)


class _RefusedFile:
    """Opened when the first refused row comes. Unless it was named, it never takes the place of another file."""

    def __init__(self, imported: Path, wanted: Path | None, stack: ExitStack) -> None:
        self._imported, self._wanted, self._stack = imported, wanted, stack
        self._file: TextIO | None = None
        self.path: Path | None = None

    def write(self, rows: str) -> None:
        try:
            if self._file is None:
                is_json = not rows.startswith("import_error")
                self.path = self._wanted or self._free_name("jsonl" if is_json else "csv")
                encoding = "utf-8" if is_json else "utf-8-sig"  # Excel needs the mark to see that it is UTF-8.
                self._file = self._stack.enter_context(self.path.open("w", encoding=encoding, newline=""))
            self._file.write(rows)
            self._file.flush()
        except OSError as error:
            raise Failure(f"Cannot save the refused rows ({error}), so the import stops. Use --refused PATH.") from None

    def _free_name(self, suffix: str) -> Path:
        name = "import" if str(self._imported) == "-" else Path(self._imported.name.removesuffix(".gz")).stem
        paths = (Path(f"{name.partition('.refused')[0]}.refused{f'-{n}' if n > 1 else ''}.{suffix}") for n in count(1))
        return next(path for path in paths if not path.exists())
