"""A drafted model as SDL, with only the directives that it needs."""

import json
from collections.abc import Iterable, Iterator

from erstwhile.domain.typed import names
from erstwhile.domain.typed.model import Field, Model, ModelType


def printed(model: Model, notes: Iterable[str] = ()) -> str:
    comments = "\n".join(f"# {' '.join(note.split())}" for note in notes)
    return "\n\n".join(filter(None, [comments, *("\n".join(_type(each)) for each in model.types.values())])) + "\n"


def _type(type_: ModelType) -> Iterator[str]:
    entity_type = type_.name if type_.is_interface else type_.entity_types[0]
    mapping = [f"type: {_text(entity_type)}"] if entity_type != type_.name else []
    mapping += [f"plural: {_text(type_.plural)}"] if type_.plural != f"{names.singular(type_.name)}s" else []
    heading = ["interface" if type_.is_interface else "type", type_.name]
    heading += ["implements", " & ".join(type_.interfaces)] if type_.interfaces else []
    heading += [f"@entity({', '.join(mapping)})"] if mapping else []
    if type_.description:
        yield _text(type_.description)
    yield " ".join(heading) + (" {" if type_.fields else "")
    if type_.fields:
        yield from (f"  {line}" for field in type_.fields.values() for line in _field(field))
        yield "}"


def _field(field: Field) -> Iterator[str]:
    held = field.target or field.kind.value
    parts = [f"{field.name}:", f"[{held}!]!" if field.is_list else held]
    if field.inverse_of:
        parts.append(f"@inverse(of: {_text(field.inverse_of)})")
    elif field.predicate != field.name:
        parts.append(f"@fact(predicate: {_text(field.predicate)})")
    if field.description:
        yield _text(field.description)
    yield " ".join([*parts, "@timeless"] if field.timeless else parts)


def _text(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
