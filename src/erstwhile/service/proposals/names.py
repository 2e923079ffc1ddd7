"""What the entities of a proposal are called, those that it would create among them. Each is by its key."""

from collections.abc import Iterable

from erstwhile.domain.proposals import Effect
from erstwhile.service.read.view import View


def proposed_names(effects: Iterable[Effect]) -> dict[str | None, str]:
    return {
        each.subject: str(each.after["name"])
        for each in effects
        if each.subject and not each.is_of_fact and each.after and each.after.get("name")
    }


async def recorded_names(view: View, effects: Iterable[Effect]) -> dict[str | None, str]:
    keys = list({key for each in effects for key in (each.subject, each.object) if key})
    # One that was merged away keeps its key, so that a merge does not read as of a thing into itself.
    found = zip(keys, await view.entities(keys), strict=True)
    return {key: each.all_names[0] for key, each in found if each and each.key == key}
