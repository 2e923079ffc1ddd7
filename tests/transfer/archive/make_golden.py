"""Makes the golden archive of this format version, and the answers that it must give for ever.

    python -m tests.transfer.archive.make_golden

It needs the tests' ERSTWHILE_TEST_NEO4J_* variables, or else starts a Neo4j. Keep a released version's files.
"""

import itertools
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import httpx

from erstwhile.runtime.database import open_database
from erstwhile.runtime.listening import listen, url_of
from erstwhile.runtime.settings import Settings
from erstwhile.server.app import create_app
from erstwhile.server.hosting.serving import serving_in_background
from erstwhile.transfer.archive.container import VERSION
from tests.support import saga
from tests.support.graph import Graph, fact

GOLDEN = Path(__file__).parent / "golden"
# Without what may be worded, encoded or scored anew.
QUESTION = saga.EVERYTHING.replace(" id ", " ").replace("cursor kind summary", "kind").replace("score snippet ", "")
NEW_YEAR_2025 = 1_735_689_600 * 10**9


def answers(graph, stamps):
    return {stamp: json.loads(json.dumps(graph.ask(QUESTION, asOf=stamp), default=str)) for stamp in stamps}


def unranked(answered):
    """The hits of the search come last, and a later release may rank them better."""
    return {stamp: [*rest, sorted(hits, key=str)] for stamp, (*rest, hits) in answered.items()}


def main():
    prefix = "ERSTWHILE_TEST_"
    own = {name.removeprefix(prefix).lower(): value for name, value in os.environ.items() if name.startswith(prefix)}
    ticks = itertools.count(NEW_YEAR_2025, 10**9)
    with (
        TemporaryDirectory() as folder,
        open_database(Settings(data_dir=Path(folder), **own)) as database,
        # A date that is past on any machine, since an archive from the future is refused.
        patch("erstwhile.service.wall_clock.time", time_ns=lambda: next(ticks)),
        listen("127.0.0.1", 0) as listener,
        serving_in_background(create_app(Settings(), database), listener),
        httpx.Client(base_url=url_of(listener), timeout=120, trust_env=False) as http,
    ):
        graph = Graph.create(http)
        stamps = saga.tell(graph)
        model = {"modelApply": {"sdl": 'type Person { motto: String pin: Int @restricted(to: "keys") }'}}
        graph.commit(model, fact("ada pin 1234", source="keyring"))
        flags = {"source": "mottos", "map": ["subject=who", "value=says"], "set": ["predicate=motto"]}
        http.post(f"/w/{graph.name}/import", params=flags, content="who,says\nada,Onward\n").raise_for_status()
        GOLDEN.mkdir(exist_ok=True)
        (GOLDEN / f"{VERSION}.erstwhile.gz").write_bytes(
            http.get(f"/w/{graph.name}/archive").raise_for_status().content
        )
        (GOLDEN / f"{VERSION}.json").write_text(json.dumps(answers(graph, [stamps[1], stamps[-1]])) + "\n")


if __name__ == "__main__":
    main()
