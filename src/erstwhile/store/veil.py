"""Keeps a statement that bypasses cypher/fragments/veil.cypher from being run for a caller who lacks a grant."""

import re
from collections import Counter

from erstwhile.store.format import kinds

_OPEN = {"ErstwhileWorkspace", *(kind.label for kind in (kinds.ANCHOR, kinds.ENTITY, kinds.PREDICATE, kinds.MODEL))}
"""The rows that no restriction bears on. Any other kind is closed until the veil has a rule for it."""

_LABELLED = re.compile(r"[(\[]\s*(\w*)\s*:\s*(Erstwhile\w+|ERSTWHILE_\w+)")
_YIELDED = re.compile(r"\bYIELD\s+(?:\w+\s+AS\s+)?(\w+)")
_UNLABELLED = re.compile(r"\)<?-(?:\[[^\]:]*\])?->?\(|\bMATCH\s*\(\w*\s*(?:\{[^}]*\})?\)(?!\s*<?-)")
_OPENED = re.compile(r"/\* opened (\w+) \*/")


class Unveiled(Exception):
    """A fault of ours, never of the caller's."""


def checked(name: str, text: str) -> str:
    """The text, less its marks, if each row that it finds is vouched for."""
    found = Counter(row for row, label in _LABELLED.findall(text) if label not in _OPEN)
    found.update(_YIELDED.findall(text) + _UNLABELLED.findall(text))
    if bare := found - Counter(_OPENED.findall(text)):
        raise Unveiled(f"cypher/{name}.cypher finds {sorted(bare)} with no regard to restrictions. Use seek, or shown.")
    return _OPENED.sub("", text)
