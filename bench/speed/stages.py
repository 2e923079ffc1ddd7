"""Where the server's CPU goes in the benchmark's two reads.

uv run python -m bench.speed.stages
"""

import socket
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from bench.speed import graphs, reads
from bench.speed.measuring import rate
from bench.speed.stack import Endpoint, forget_own_settings, stack
from erstwhile.api.engine.answering import Engine
from erstwhile.runtime.settings import Settings
from erstwhile.server.app import create_app
from erstwhile.server.hosting.serving import serving_in_background
from erstwhile.service.caller import Session
from erstwhile.store.database import Database

FACTS, REQUESTS = 10_000, 2_000

spent: Counter[str] = Counter()
starts: list[float] = []


def clock(owner: type, name: str) -> None:
    """With one request at a time, what the server's thread does while a method waits is that method's work too."""
    method = getattr(owner, name)

    async def clocked(*given: Any, **more: Any) -> Any:
        started = time.thread_time()
        starts.append(started)
        try:
            return await method(*given, **more)
        finally:
            spent[name] += time.thread_time() - started

    setattr(owner, name, clocked)


def shares() -> dict[str, float]:
    whole = starts[-1] - starts[0]
    stages = {
        "Neo4j's driver": spent["run"],
        "decoding rows": spent["read_ahead"] - spent["run"],
        "variables, the plan and resolvers": spent["answer_in"] - spent["read_ahead"],
        "HTTP, access, metrics and JSON": whole - spent["answer_in"],
    }
    return {name: seconds / whole for name, seconds in stages.items()}


def main() -> None:
    forget_own_settings()
    for owner, name in ((Database, "run"), (Session, "read_ahead"), (Engine, "answer_in")):
        clock(owner, name)
    with TemporaryDirectory(prefix="erstwhile-bench-") as folder:
        settings = Settings(data_dir=Path(folder, "data"))
        with stack(settings) as loaded, socket.create_server(("127.0.0.1", 0)) as listener:
            graphs.load(loaded, Path(folder), FACTS)
            with serving_in_background(create_app(settings, loaded.address), listener):
                api = Endpoint(f"http://127.0.0.1:{listener.getsockname()[1]}", psutil.Process())
                for hops in (1, 2):
                    for seed in (-1, 0):  # The first only warms up.
                        spent.clear()
                        starts.clear()
                        rate(reads.ours(api, hops, FACTS), 1, REQUESTS, seed)
                    print(f"Hops: {hops}.", "; ".join(f"{name} {share:.0%}" for name, share in shares().items()))


if __name__ == "__main__":
    main()
