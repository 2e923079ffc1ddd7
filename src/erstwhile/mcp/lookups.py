"""From what a model calls things to their keys."""

import re

from erstwhile.client import AsyncClient, BadInput, Entity, wording


async def entities(client: AsyncClient, as_of: str | None, *names: str | None) -> list[Entity]:
    return [await client.resolve(name, as_of=as_of) for name in names if name is not None]


async def predicate(client: AsyncClient, written: str, as_of: str | None = None) -> str:
    """The workspace's own, if one differs only in case, spaces, _ and -. Otherwise as it was written."""
    known = [each.key for each in await client.predicates(as_of=as_of)]
    alike = [] if written in known else [key for key in known if _bare(key) == _bare(written)]
    if len(alike) > 1:
        either = " or ".join(wording.describe_value(key, 80) for key in alike)
        raise BadInput(f"The predicate {wording.describe_value(written, 80)} could be {either}. Write one exactly.")
    return alike[0] if alike else written


def _bare(key: str) -> str:
    return re.sub(r"[\s_-]", "", key).casefold()
