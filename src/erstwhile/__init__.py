"""Erstwhile: a knowledge graph that remembers when things were true, and when we knew them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from erstwhile.client import AsyncClient, Client, ErstwhileError

__all__ = ["AsyncClient", "Client", "ErstwhileError"]


def __getattr__(name: str) -> Any:
    # Loaded on first use: `erstwhile --help` passes through this file, and should not wait for httpx and pydantic.
    if name in __all__:
        return getattr(import_module("erstwhile.client"), name)
    raise AttributeError(f"module 'erstwhile' has no attribute {name!r}; the client's types are in erstwhile.client")
