"""Takes the key of an entity in its composed form, unless one is on record under the very form that is given."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from erstwhile.domain import edits
from erstwhile.domain.checks import is_key
from erstwhile.domain.entities import composed
from erstwhile.service.write.catalog import Catalog

E = TypeVar("E", bound=edits.Edit)

_ENDS = ("subject", "object")
_FIELDS: dict[type, tuple[str, ...]] = {
    **dict.fromkeys((edits.FactAssert, edits.Checked, edits.FactEnd), _ENDS),
    **dict.fromkeys((edits.EntityUpsert, edits.EntityUnmerge), ("key",)),
    edits.EntityMerge: ("key", "into"),
    edits.FactCorrect: ("object",),
    edits.Unreadable: ("subject",),
}


async def with_composed_keys(catalog: Catalog, given: Sequence[E]) -> Sequence[E]:
    loose = {key for edit in given for key in _keys(edit).values() if composed(key) != key and is_key(key)}
    if not loose:
        return given
    await catalog.need(loose)
    forms = {key: composed(key) for key in loose if not catalog.entity(key)}
    return [_with(edit, {field: forms[key] for field, key in _keys(edit).items() if key in forms}) for edit in given]


def _keys(edit: edits.Edit) -> dict[str, str]:
    holder = edit.words.thing if isinstance(edit, edits.Checked) else edit
    return {field: key for field in _FIELDS.get(type(edit), ()) if isinstance(key := getattr(holder, field), str)}


def _with(edit: E, keys: Mapping[str, Any]) -> E:
    if isinstance(edit, edits.Checked):
        keys = {"words": edit.words._replace(thing=edit.words.thing._replace(**keys))}
    return replace(edit, **keys)
