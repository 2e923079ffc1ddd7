"""Models that turn texts into vectors."""

from collections.abc import Sequence
from typing import Protocol

from pydantic import BaseModel, Field, FiniteFloat

from erstwhile.llm.endpoint import Endpoint
from erstwhile.llm.errors import ModelError

TIMEOUT_SECONDS = 60


class Embedder(Protocol):
    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """A vector for each text. It raises ModelError."""


class _Embedding(BaseModel):
    index: int = 0
    embedding: list[FiniteFloat] = Field(min_length=1)


class _Answer(BaseModel):
    data: list[_Embedding]


class RemoteEmbedder:
    """A model of an OpenAI-compatible endpoint. Its callers try again in their own time, so it does not."""

    def __init__(self, model: str, url: str, api_key: str | None) -> None:
        self._model, self._endpoint = model, Endpoint(url, "embeddings", api_key, timeout=TIMEOUT_SECONDS, pauses=())

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        answer = await self._endpoint.post({"model": self._model, "input": list(texts)}, _Answer)
        vectors = [each.embedding for each in sorted(answer.data, key=lambda each: each.index)]
        if len(vectors) != len(texts) or len({len(each) for each in vectors}) > 1:
            raise ModelError(f"{self._endpoint.shown} did not give one vector, of one length, for each text.")
        return vectors
