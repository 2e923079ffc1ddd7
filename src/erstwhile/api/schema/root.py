"""What the groups of fields that Query and View share have in common."""

from collections.abc import Sequence
from typing import Self

from erstwhile.api.schema.fields import Found
from erstwhile.service.read.view import View


class Root(Found):
    """It stands for its view, and nothing else."""

    @classmethod
    async def reread(cls, view: View, objects: Sequence[Self]) -> list[Self]:
        return [cls(in_view=view) for _ in objects]
