"""What the entities of a proposal are called, those that it would create among them."""

from collections.abc import Sequence

from erstwhile.domain.proposals import Effect
from erstwhile.service.read.view import View


async def names_in(view: View, shown: Sequence[Effect], whole: Sequence[Effect]) -> dict[str | None, str]:
    """By key, for the entities of `shown`, which is a part of the `whole` proposal."""
    keys = list({key for each in shown for key in (each.subject, each.object) if key})
    names: dict[str | None, str] = {
        each.subject: str(each.after["name"])
        for each in whole
        if each.subject and not each.is_of_fact and each.after and each.after.get("name")
    }
    # One that was merged away keeps its key, so that a merge does not read as of a thing into itself.
    known = [each for key, each in zip(keys, await view.entities(keys), strict=True) if each and each.key == key]
    return names | {each.key: each.all_names[0] for each in known}
