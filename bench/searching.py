"""What search costs as a workspace grows, and how often it finds what was asked for.

    python -m bench.searching scale [--passages 100000]
    python -m bench.searching locomo locomo10.json [--model Xenova/all-MiniLM-L6-v2]
    python -m bench.searching timeqa human_annotated_test.json [--model Xenova/all-MiniLM-L6-v2]

Each runs `erstwhile serve` on a new data folder. docs/performance.md has the method.
"""

import argparse
import gzip
import json
import os
import random
import statistics
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import accumulate, chain, product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import orjson
import psutil

from bench.speed.stack import Endpoint, forget_own_settings, serving
from erstwhile.benchmark.memory.datasets import read_dataset
from erstwhile.runtime.database import open_database
from erstwhile.runtime.settings import Settings

COMMIT = "mutation ($edits: [Edit!]!) { commit(edits: $edits) { userErrors { message } } }"
SEARCH = "query ($text: String!) { search(text: $text, first: 10) { nodes { score snippet source { key } } } }"
CONTEXT = "query ($text: String!) { context(text: $text, maxChars: 2000) { text } }"

WORDS = ["".join(each) for each in product(*["bdfgklmnprstvz", "aiou"] * 3)]
random.Random(0).shuffle(WORDS)
ZIPF = list(accumulate(1 / rank for rank in range(1, 50_001)))
PASSAGES_OF_A_SOURCE, WORDS_OF_A_PASSAGE, ASKED, DIMENSIONS = 10, 45, 30, 384


def words(chance: random.Random, count: int) -> str:
    """Made-up words, as unevenly used as those of a language."""
    return " ".join(chance.choices(WORDS[: len(ZIPF)], cum_weights=ZIPF, k=count))


QUESTIONS: dict[str, tuple[str, Callable[[random.Random], str]]] = {
    "Two rare words": (SEARCH, lambda chance: " ".join(chance.choices(WORDS[5_000:50_000], k=2))),
    "Six words, as they come": (SEARCH, lambda chance: words(chance, 6)),
    "The three commonest words": (SEARCH, lambda _: " ".join(WORDS[:3])),
    "`context`, six words": (CONTEXT, lambda chance: words(chance, 6)),
}


def upsert(api: Endpoint, workspace: str, sources: list[dict[str, str]]) -> None:
    api.create(workspace)
    for start in range(0, len(sources), 100):
        edits = [{"sourceUpsert": each} for each in sources[start : start + 100]]
        if errors := api.ask(workspace, COMMIT, edits=edits)["commit"]["userErrors"]:
            raise SystemExit(errors)


def made_up(passages: int) -> list[dict[str, str]]:
    chance = random.Random(passages)
    paragraphs = (
        [words(chance, WORDS_OF_A_PASSAGE) for _ in range(PASSAGES_OF_A_SOURCE)]
        for _ in range(passages // PASSAGES_OF_A_SOURCE)
    )
    return [{"key": f"s{number}", "text": "\n\n".join(each)} for number, each in enumerate(paragraphs)]


def compare(api: Endpoint, java: psutil.Process) -> None:
    """The two workspaces take turns, so that both meet the same load. The first round is not counted."""
    print("| Search | Small, ms | Large, ms | Ratio | Ratio of CPU time |\n|---|---|---|---|---|")
    for name, (query, make) in QUESTIONS.items():
        for seed in range(2):
            chance, waits, work = random.Random(seed), ([], []), [0.0, 0.0]
            for text in (make(chance) for _ in range(ASKED)):
                for index, workspace in enumerate(("small", "large")):
                    began, used = time.perf_counter(), cpu(api.process, java)
                    api.ask(workspace, query, text=text)
                    waits[index].append(1000 * (time.perf_counter() - began))
                    work[index] += cpu(api.process, java) - used
        small, large = map(statistics.median, waits)
        print(f"| {name} | {small:.0f} | {large:.0f} | {large / small:.1f} | {work[1] / work[0]:.1f} |", flush=True)


def cpu(*processes: psutil.Process) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)


@contextmanager
def peak_of(name: str, api: Endpoint) -> Iterator[None]:
    done, sizes = threading.Event(), [api.process.memory_info().rss]

    def sample() -> None:
        while not done.wait(0.05):
            sizes.append(api.process.memory_info().rss)

    threading.Thread(target=sample, daemon=True).start()
    yield
    done.set()
    print(f"\n{name}: {sizes[0] >> 20} MiB at the start, {max(sizes) >> 20} at most, {sizes[-1] >> 20} at the end.\n")


class RandomVectors(BaseHTTPRequestHandler):
    """What vectors cost to keep and to scan does not depend on what they mean."""

    def do_POST(self) -> None:
        texts = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["input"]
        data = [{"embedding": [byte - 128 for byte in random.Random(text).randbytes(DIMENSIONS)]} for text in texts]
        self.send_response(200)
        self.end_headers()
        self.wfile.write(orjson.dumps({"data": data}))

    def log_message(self, *_: Any) -> None:
        pass


def await_vectors(api: Endpoint, workspace: str) -> None:
    body = orjson.dumps({"query": SEARCH, "variables": {"text": "anything"}})
    while b"WORDS_ONLY" in api.post(f"/w/{workspace}/graphql", body, "application/json"):
        time.sleep(3)


def scale(settings: Settings, passages: int) -> None:
    java = next(each for each in psutil.Process().children(recursive=True) if "java" in each.name())
    with serving(settings) as api, peak_of("By words", api):
        api.create("empty")
        for name, query in (("search", SEARCH), ("context", CONTEXT)):
            began = time.perf_counter()
            api.ask("empty", query, text="first")
            print(f"The first `{name}` after the start: {1000 * (time.perf_counter() - began):.0f} ms.")
        upsert(api, "small", made_up(passages // 10))
        upsert(api, "large", made_up(passages))
        compare(api, java)
    with HTTPServer(("127.0.0.1", 0), RandomVectors) as stub:
        threading.Thread(target=stub.serve_forever, daemon=True).start()
        remote = {
            "ERSTWHILE_EMBEDDING_MODEL": "random",
            "ERSTWHILE_EMBEDDING_URL": f"http://127.0.0.1:{stub.server_port}",
        }
        with patch.dict(os.environ, remote), serving(settings) as api, peak_of("With vectors", api):
            for workspace in ("small", "large"):
                await_vectors(api, workspace)
            compare(api, java)
        stub.shutdown()


def locomo(api: Endpoint, file: Path) -> Iterator[list[float]]:
    """For each conversation, the share of each question's cited turns that are among the first ten hits."""
    for number, (turns, questions) in enumerate(read_dataset(file)[1]):
        sources = [
            {"key": turn.key, "text": turn.text, "thread": turn.sitting, "occurredAt": turn.occurred_at.isoformat()}
            for turn in turns
        ]
        upsert(api, workspace := f"talk{number}", sources)
        await_vectors(api, workspace)
        citing = [each for each in questions if each.evidence]
        answers = ask_each(api, workspace, SEARCH, [each.words for each in citing])
        found = ({hit["source"]["key"] for hit in answer["search"]["nodes"]} for answer in answers)
        yield [len(each.evidence & keys) / len(each.evidence) for each, keys in zip(citing, found, strict=True)]


def timeqa(api: Endpoint, file: Path) -> Iterator[list[float]]:
    """For each article, whether each question's packet holds an answer."""
    articles = json.loads(gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes())
    sources = [
        {"key": each["link"].removeprefix("/wiki/"), "title": each["paras"][0], "text": "\n\n".join(each["paras"][1:])}
        for each in articles
    ]
    upsert(api, "timeqa", sources)
    await_vectors(api, "timeqa")
    for article in articles:
        marked = {
            question: answers
            for question, spans in article["questions"]
            if (answers := [" ".join(span["answer"].split()) for span in spans if span["answer"].strip()])
        }
        texts = (answer["context"]["text"] for answer in ask_each(api, "timeqa", CONTEXT, list(marked)))
        yield [any(each in text for each in answers) for answers, text in zip(marked.values(), texts, strict=True)]


def ask_each(api: Endpoint, workspace: str, query: str, texts: list[str]) -> list[Any]:
    with ThreadPoolExecutor(6) as threads:
        return list(threads.map(lambda text: api.ask(workspace, query, text=text), texts))


def recall(settings: Settings, ask: Callable[[Endpoint, Path], Iterator[list[float]]], file: Path, model: str) -> None:
    """Weights are to be tuned on the odd part alone."""
    with patch.dict(os.environ, ERSTWHILE_EMBEDDING_MODEL=model), serving(settings) as api, peak_of("Memory", api):
        scores = list(ask(api, file))
    for name, part in (("Odd", scores[::2]), ("Even", scores[1::2]), ("All", scores)):
        each = list(chain.from_iterable(part))
        print(f"{name}: {statistics.mean(each):.1%} over {len(each)} questions.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    growing = commands.add_parser("scale")
    growing.add_argument("--passages", type=int, default=100_000)
    growing.set_defaults(run=scale)
    for ask in (locomo, timeqa):
        labelled = commands.add_parser(ask.__name__)
        labelled.add_argument("file", type=Path)
        labelled.add_argument("--model", default="")
        labelled.set_defaults(run=recall, ask=ask)
    given = vars(parser.parse_args())
    forget_own_settings()
    with TemporaryDirectory(prefix="erstwhile-bench-") as scratch:
        settings = Settings(data_dir=Path(scratch))
        with open_database(settings):
            given.pop("run")(settings, **given)


if __name__ == "__main__":
    main()
