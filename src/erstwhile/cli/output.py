"""How commands print: answers on stdout, and remarks about them on stderr."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Any, TypeVar

import click
from pydantic import BaseModel
from rich.cells import cell_len

from erstwhile.client import Client, Entity, Fact, Page, WriteResult, wording
from erstwhile.client.wire import dumps, instant_text

T = TypeVar("T")

AS_OF = "--as-of"
VALUE_WIDTH = 60


def print_json(value: Any, indent: str | None = "  ") -> None:
    click.echo(dumps(_as_data(value), indent))


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(line)


def remark(text: str) -> None:
    click.echo(text, err=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """One line a row, whatever the terminal's width, so that grep and copying work. An empty column is left out."""
    cells = [[_cell(value) for value in row] for row in rows]
    columns = [[heading, *column] for heading, *column in zip(headings, *cells, strict=True) if any(column)]
    widths = [max(map(cell_len, column)) for column in columns]
    for number, row in enumerate(zip(*columns, strict=True)):
        line = "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        click.echo(line.rstrip() if number else click.style(line.rstrip(), bold=True))


def print_details(details: dict[str, object]) -> None:
    shown = {label: text for label, value in details.items() if (text := _cell(value))}
    width = max(map(len, shown))
    print_lines(f"{click.style(label.ljust(width), bold=True)}  {text}" for label, text in shown.items())


def print_page(page: Page[T], as_json: bool, show: Callable[[list[T]], None], nothing: Callable[[], str]) -> None:
    if as_json:
        print_json(page)
    elif page.items:
        show(page.items)
    else:
        remark(nothing())
    if page.next_cursor and not as_json:
        remark(f"There are more. Add --all, or for the next page: --after {page.next_cursor}")


FACT_HEADINGS = ("SUBJECT", "PREDICATE", "OBJECT OR VALUE", "FROM", "UNTIL", "KEY")


def fact_cells(fact: Fact) -> list[str | None]:
    start = fact.valid_from or (f"? (by {fact.holds_from[:10]})" if fact.holds_from else None)
    end = fact.valid_until or (f"? (by {fact.holds_until[:10]})" if fact.holds_until else None)
    other = wording.describe_object(fact, VALUE_WIDTH)
    return [wording.name_of(fact.subject), fact.predicate, other, start, end, fact.key]


def print_facts(facts: list[Fact]) -> None:
    def evidence(fact: Fact) -> str:
        return "; ".join(filter(None, map(wording.describe_evidence, fact.evidence or ())))

    print_table([*FACT_HEADINGS, "EVIDENCE"], ([*fact_cells(fact), evidence(fact)] for fact in facts))


def print_write(result: WriteResult, as_json: bool) -> None:
    if as_json:
        print_json(result)
    else:
        print_lines(wording.describe_write(result, AS_OF))


def nothing(client: Client, what: str, at: str | None, as_of: str | None, about: Sequence[Entity] = ()) -> str:
    """Says which view was empty, and whether that is because the record had not begun."""
    starts = [("The record", client.record_start())]
    if as_of:
        starts += [(f"The record of {wording.name_of(entity)}", client.record_start(entity.key)) for entity in about]
    return f"No {what}, {wording.describe_view(at, as_of)}. {wording.too_early(as_of, starts) or ''}".rstrip()


def _cell(value: object) -> str:
    if isinstance(value, datetime):
        return instant_text(value)
    return "" if value is None else wording.one_line(str(value))


def _as_data(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return value.model_dump(by_alias=True)
    if isinstance(value, dict):
        return {key: _as_data(item) for key, item in value.items()}
    return [_as_data(item) for item in value] if isinstance(value, list) else value
