"""Loads the queries in cypher/. A template chooses the shape of a query; values only ever travel as parameters."""

from collections.abc import Hashable
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Macro

from erstwhile.domain.time import BEGINNING, FOREVER

_IN_WHEEL = Path(__file__).parent / "cypher"
CYPHER = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[3] / "cypher"


@cache
def _templates() -> Environment:
    templates = Environment(loader=FileSystemLoader(CYPHER), undefined=StrictUndefined, auto_reload=False)
    templates.globals.update(BEGINNING=BEGINNING, FOREVER=FOREVER)
    for path in sorted(CYPHER.glob("fragments/*.cypher")):
        fragments = vars(templates.get_template(f"fragments/{path.name}").module)
        templates.globals.update({name: macro for name, macro in fragments.items() if isinstance(macro, Macro)})
    return templates


@cache
def query(name: str, /, **shape: Hashable) -> str:
    """The text of cypher/NAME.cypher in the given shape. Every macro of cypher/fragments is at hand in it."""
    lines = (line.strip() for line in _templates().get_template(f"{name}.cypher").render(shape).splitlines())
    return "\n".join(line for line in lines if line and not line.startswith("//"))
