"""What search needs as a server starts: its model, if the settings name one."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from erstwhile.llm.embeddings import Embedder, RemoteEmbedder
from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.settings import Settings, variable
from erstwhile.store.database import Database

if TYPE_CHECKING:
    from erstwhile.service.search.meaning import Meaning


def meaning_of(settings: Settings, database: Database) -> "Meaning | None":
    if not (name := settings.embedding_model):
        return None
    from erstwhile.service.search.meaning import Meaning, Model  # NumPy is loaded only where it is used.

    model = Model(name, _embedder(name, settings), settings.embedding_query_prefix, settings.embedding_passage_prefix)
    return Meaning(database, model, settings.max_vector_bytes)


def _embedder(name: str, settings: Settings) -> Embedder:
    if settings.embedding_url:
        key = settings.embedding_api_key
        return RemoteEmbedder(name, settings.embedding_url, key.get_secret_value() if key else None)
    if not all(map(find_spec, ("onnxruntime", "tokenizers", "huggingface_hub"))):
        advice = f"Install erstwhile[embeddings], or give {variable('embedding_url')}."
        raise StartupError(f"{variable('embedding_model')} is set, and nothing is installed to run it. {advice}")
    from erstwhile.llm.onnx import OnnxEmbedder

    return OnnxEmbedder(name)
