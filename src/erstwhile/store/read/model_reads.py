"""A workspace's model."""

from erstwhile.domain.typed.model import ModelVersion
from erstwhile.store.read.lens import Lens


async def model(lens: Lens) -> ModelVersion | None:
    found = await lens.ask("model", {"identity": False})
    return ModelVersion(*found) if found else None


async def identity(lens: Lens) -> tuple[str, int] | None:
    """The workspace's id, and the model's stamp. A stamp alone can come again, in a workspace made anew."""
    found = await lens.ask("model", {"identity": True})
    return (found[0], found[1]) if found else None


async def workspace_id(lens: Lens) -> str:
    return str(await lens.ask("workspace_id"))


async def entity_types(lens: Lens) -> list[str]:
    """For drafting one. The commonest come first."""
    return list(await lens.ask("entity_types"))
