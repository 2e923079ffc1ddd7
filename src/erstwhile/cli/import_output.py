"""How the answer to an import is shown."""

from pathlib import Path
from typing import Any

import click

from erstwhile.domain.errors import counted

_COUNTS = ("added", "corrected", "ended", "withdrawn", "unchanged")


def print_report(report: dict[str, Any], saved: Path | None) -> None:
    summary = report["summary"]
    for note in report["notes"]:
        click.secho(_printable(note), dim=True, err=True)
    for error in report["errors"]:
        place = ", ".join(f"{part} {error[part]}" for part in ("line", "column") if error[part] is not None)
        click.echo(_printable(f"{place}: {error['message']}" if place else f"Error: {error['message']}"), err=True)
    unlisted = summary["refused"] > len(report["errors"]) or len(report["errors"]) >= 10_000
    bad = f"{counted(summary['refused'], 'bad row')}{' (not all are listed)' if unlisted else ''}"
    if report["ok"] or any(summary[name] for name in _COUNTS):
        _print_changes(report)
    if not report["ok"] and summary["refused"]:
        rest = ", or load the rest with --skip-bad" if summary["refused"] < summary["rows"] else ""
        click.echo(f"Nothing was written: {bad}. Mend the file{rest}.", err=True)
    elif not report["ok"]:
        click.echo("Nothing was written.", err=True)
    elif saved:
        click.echo(f"Left out {bad}. Mend {click.format_filename(saved)} and import it, without --replace.")
    elif summary["refused"]:
        click.echo(f"Would leave out {bad}.")


def print_briefly(name: str, report: dict[str, Any], saved: Path | None, noted: set[str]) -> None:
    """For one file of many. `noted` has the notes that earlier ones have shown."""
    if not report["ok"] or report["errors"] or report.get("proposal"):
        click.echo(_printable(f"{name}:"), err=True)
        print_report(report, saved)
        return
    for note in report["notes"]:
        if note not in noted:
            click.secho(_printable(note), dim=True, err=True)
    noted.update(report["notes"])
    click.echo(f"{_printable(name)}: {_counts(report)}.")


def _counts(report: dict[str, Any]) -> str:
    return ", ".join(f"{report['summary'][name]:,} {name}" for name in _COUNTS)


def _print_changes(report: dict[str, Any]) -> None:
    summary = report["summary"]
    if report["dryRun"]:
        for line in report["preview"]:
            click.echo(f"  {_printable(line)}")
    source = f' as the source "{_printable(report["source"])}"' if report["source"] else ""
    done = "Dry run of" if report["dryRun"] else "Proposed" if report.get("proposal") else "Imported"
    click.echo(f"{done} {counted(summary['rows'], 'row')}{source}.")
    click.echo(f"Facts: {_counts(report)}.")
    click.echo(f"Entities: {summary['entitiesCreated']:,} created, {summary['entitiesUpdated']:,} updated.")
    if report.get("proposal"):
        click.echo(f"Not recorded yet: it waits for a writer to accept the proposal {report['proposal']}.")
    elif report["recordedAt"]:
        click.echo(f"Recorded at {report['recordedAt']}.")
    elif report["ok"]:
        click.echo("Nothing was written." if report["dryRun"] else "Nothing changed, so nothing was recorded.")


def _printable(text: str) -> str:
    """A file's text must not drive the terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
