"""The text of HTML as a reader sees it: a paragraph for each block, and a line for each row or item."""

import re
from html.parser import HTMLParser

from erstwhile.extraction.files.document import Document

_UNSEEN = {"script", "style", "template", "svg", "noscript"}
_BLOCKS = r"p|div|section|article|aside|header|footer|nav|main|blockquote|pre|table|[uod]l|figure|form|address|h[1-6r]"
_LINES = r"li|tr|d[td]|br|caption|figcaption|summary|option"
# Marks in the text, until it is whole and each run of them can be made one gap.
_PARAGRAPH, _LINE, _CELL, _ROW, _KEPT_LINE = "\x01\x02\x03\x04\x05"
_GAP = re.compile(f"[ \t\r\n\f{_PARAGRAPH}{_LINE}{_CELL}{_ROW}]+")


def read_html(markup: str) -> Document:
    parser = _Parser()
    parser.feed(re.sub(f"[{_PARAGRAPH}-{_KEPT_LINE}]", "", markup))
    parser.close()
    title = " ".join((parser.titles["title"] or parser.titles["h1"]).split())
    return Document(_GAP.sub(_gap, "".join(parser.parts)).replace(_KEPT_LINE, "\n"), title or None)


def _gap(run: re.Match[str]) -> str:
    """Within a table, the paragraphs of a cell must not break its row, and an empty cell must keep its column."""
    _, new_row, marks = run[0].rpartition(_ROW)
    if cells := marks.count(_CELL):
        return "\n" + "| " * cells if new_row else " |" * cells + " "
    if new_row:
        return "\n"
    return "\n\n" if _PARAGRAPH in marks else "\n" if _LINE in marks else " "


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.titles = {"title": "", "h1": ""}
        self._titling: str | None = None
        self._unseen = 0
        self._preformatted = self._past_first_cell = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._unseen += tag in _UNSEEN
        self._preformatted |= tag == "pre"
        if tag in self.titles and not self.titles[tag] and not self._unseen:
            self._titling = tag
        if tag == "tr":
            self.parts.append(_ROW)
            self._past_first_cell = False
        elif tag in ("td", "th"):
            self.parts.append(_CELL * self._past_first_cell)
            self._past_first_cell = True
        self._break(tag)

    def handle_endtag(self, tag: str) -> None:
        self._unseen -= tag in _UNSEEN and self._unseen > 0
        self._preformatted &= tag != "pre"
        if tag == self._titling:
            self._titling = None
        self._break(tag)

    def handle_data(self, data: str) -> None:
        if self._titling:
            self.titles[self._titling] += data
        if not self._unseen and self._titling != "title":
            self.parts.append(data.replace("\n", _KEPT_LINE) if self._preformatted else data)

    def _break(self, tag: str) -> None:
        if tag == "table":
            self.parts.append(_ROW + _KEPT_LINE)
        self.parts.append(_PARAGRAPH if re.fullmatch(_BLOCKS, tag) else _LINE if re.fullmatch(_LINES, tag) else "")
