"""An embedding model that runs in this process. It needs the extra `erstwhile[embeddings]`."""

import asyncio
import json
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import snapshot_download
from tokenizers import Tokenizer, Truncation

from erstwhile.llm.errors import ModelError

# The first that a model has is used. Weights of 8 bits are a quarter of the size, and find as much.
_WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_TOKENIZER, _POOLING = "tokenizer.json", "1_Pooling/config.json"
_MAX_TOKENS = 256


class OnnxEmbedder:
    """`model` is a folder, or a name on huggingface.co. It is fetched and loaded when it is first needed."""

    def __init__(self, model: str) -> None:
        self._name = model
        self._model: _Model | None = None
        self._loading = threading.Lock()
        self._threads = ThreadPoolExecutor(2, "embedding")  # Its own, so that nothing else queues behind the model.

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._embed, texts)

    def _embed(self, texts: Sequence[str]) -> list[list[float]]:
        try:
            with self._loading:
                model = self._model = self._model or _Model(_folder_of(self._name))
            return [model.embed(text) for text in texts]
        except Exception as error:  # None of the three libraries has a class for its own.
            raise ModelError(f"Cannot run the embedding model {self._name}: {error}") from error


class _Model:
    def __init__(self, folder: Path) -> None:
        weights = next((folder / name for name in _WEIGHTS if (folder / name).is_file()), None)
        if not (weights and (folder / _TOKENIZER).is_file()):
            raise ValueError(f"it needs {_TOKENIZER}, and one of {', '.join(_WEIGHTS)}.")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # The other cores are for requests, and for Neo4j.
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER)).compile()
        pooling = json.loads((folder / _POOLING).read_bytes()) if (folder / _POOLING).is_file() else {}
        self._by_first_token = bool(pooling.get("pooling_mode_cls_token"))

    def embed(self, text: str) -> list[float]:
        """One at a time: in a batch, a quantised model's answer for a text depends on the others."""
        tokens = self._tokenizer.encode(text, padding=None, truncation=Truncation(_MAX_TOKENS))
        given = {"input_ids": tokens.ids, "attention_mask": tokens.attention_mask, "token_type_ids": tokens.type_ids}
        inputs = {each.name: np.array([given[each.name]], np.int64) for each in self._session.get_inputs()}
        states = np.atleast_2d(self._session.run(None, inputs)[0][0])
        return list((states[0] if self._by_first_token else states.mean(axis=0)).tolist())


def _folder_of(model: str) -> Path:
    if (folder := Path(model).expanduser()).is_dir():
        return folder
    # The hub's client falls back on its cache when it is offline.
    for weights in _WEIGHTS:
        folder = Path(snapshot_download(model, allow_patterns=[weights, f"{weights}_data", _TOKENIZER, _POOLING]))
        if (folder / weights).is_file():
            break
    return folder
