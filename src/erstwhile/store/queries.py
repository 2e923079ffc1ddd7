"""Loads the queries in cypher/. A template chooses the shape of a query; values only ever travel as parameters."""

import re
from collections.abc import Hashable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Macro

from erstwhile.domain.ids import STAMP_WIDTH
from erstwhile.domain.time import BEGINNING, FOREVER
from erstwhile.domain.typed.scalars import INT_LIMIT, TERM_LENGTH
from erstwhile.store import veil
from erstwhile.store.format import FORMAT_VERSION, births, kinds
from erstwhile.store.format.terms import LIMBS, RENAMED

_PARAMETER = re.compile(r"\$(\w+)")
_IN_WHEEL = Path(__file__).parent / "cypher"
CYPHER = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[3] / "cypher"


@cache
def _templates(veiled: bool) -> Environment:
    templates = Environment(loader=FileSystemLoader(CYPHER), undefined=StrictUndefined, auto_reload=False)
    templates.globals.update(BEGINNING=BEGINNING, FOREVER=FOREVER, FORMAT_VERSION=FORMAT_VERSION, kinds=kinds)
    templates.globals.update(INT_LIMIT=INT_LIMIT, TERM_LENGTH=TERM_LENGTH, LIMBS=LIMBS, RENAMED=RENAMED)
    templates.globals.update(STAMP_WIDTH=STAMP_WIDTH, births=births, VEILED=veiled)
    for path in sorted(CYPHER.glob("fragments/*.cypher")):
        fragments = vars(templates.get_template(f"fragments/{path.name}").module)
        templates.globals.update({name: macro for name, macro in fragments.items() if isinstance(macro, Macro)})
    return templates


@lru_cache(maxsize=2_000)
def query(name: str, veiled: bool = False, /, **shape: Hashable) -> str:
    """The text of cypher/NAME.cypher in the given shape. Every macro of cypher/fragments is at hand in it.

    A `veiled` one finds nothing that has to do with the predicates in $hidden.
    """
    lines = (line.strip() for line in _templates(veiled).get_template(f"{name}.cypher").render(shape).splitlines())
    text = "\n".join(line for line in lines if line and not line.startswith("//"))
    return veil.checked(name, text) if veiled else text


class _Unprinted(dict[str, Any]):
    """The driver prints every parameter for its debug log, even when that is off."""

    def __repr__(self) -> str:
        return "{...}"


def packed(text: str, parameters: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """The query, taking the parameters that it uses as one map.

    Neo4j plans a query anew for each mix of its parameters' types and sizes, which takes far longer than running it.
    It does not look inside a map.
    """
    text, names = _with_one_parameter(text)
    return text, {"p": _Unprinted({name: parameters[name] for name in names})} if names else {}


@lru_cache(maxsize=2_000)
def _with_one_parameter(text: str) -> tuple[str, frozenset[str]]:
    return _PARAMETER.sub(r"$p.\1", text), frozenset(_PARAMETER.findall(text))
