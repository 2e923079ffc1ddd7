"""What is read from a file, and which files can be read."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from erstwhile.domain.errors import ErrorCode, Refusal, quoted

FORMATS = {
    ".pdf": "PDF",
    ".docx": "DOCX",
    **dict.fromkeys((".html", ".htm", ".xhtml"), "HTML"),
    **dict.fromkeys((".md", ".markdown"), "Markdown"),
    **dict.fromkeys((".txt", ".text"), "text"),
    ".eml": "email",
}
_ADVICE = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages", ".pptx"), " Save it as one of those."),
    **dict.fromkeys((".csv", ".tsv", ".xlsx", ".json", ".jsonl"), " Load a table with `erstwhile import`."),
    **dict.fromkeys((".msg", ".mbox"), " Save each message as .eml."),
}


class Document(NamedTuple):
    text: str
    title: str | None = None
    occurred_at: int | None = None
    notes: Sequence[str] = ()
    """What was left out, or had to be assumed."""


def unreadable(message: str) -> Refusal:
    return Refusal(ErrorCode.INVALID_INPUT, message)


def format_of(filename: str) -> str:
    ending = PurePath(filename).suffix.lower()
    if ending not in FORMATS:
        problem = f"The format {quoted(ending)} is unknown" if ending else "The file's name does not give its format"
        raise unreadable(f"{problem}: a document is .pdf, .docx, .html, .md, .txt or .eml.{_ADVICE.get(ending, '')}")
    return FORMATS[ending]
