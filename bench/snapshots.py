"""What a nightly snapshot costs as its history grows, what a late one costs, and the memory that a large one takes.

    python -m bench.snapshots history
    python -m bench.snapshots memory

Each row is a fictional person with a hire date and four values. Every night 2% change a value, and 1% are replaced.
The imports run in this process, in workspaces of their own, on ERSTWHILE_NEO4J_URI or else on a temporary Neo4j.
"""

import argparse
import asyncio
import random
import resource
import secrets
import statistics
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from neo4j import AsyncResult

from erstwhile.runtime.database import DatabaseAddress, open_database
from erstwhile.runtime.settings import Settings
from erstwhile.service.caller import Session
from erstwhile.service.workspaces import Service, Workspace
from erstwhile.store import database
from erstwhile.store.queries import packed
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.run import Import

FIRST_NIGHT = date(2024, 1, 1)
SAMPLE = 5


def nights(people: int) -> Iterator[str]:
    chance, keys = random.Random(0), count()

    def hired(day: date) -> list[str]:
        return [f"p{next(keys)}", day.isoformat(), *(f"v{chance.randrange(1_000)}" for _ in range(4))]

    rows = [hired(FIRST_NIGHT - timedelta(chance.randrange(1, 3_000))) for _ in range(people)]
    for night in count(1):
        yield "id,start_date,team,site,grade,desk\n" + "".join(",".join(row) + "\n" for row in rows)
        for row in chance.sample(rows, people // 50):
            row[chance.randrange(2, 6)] = f"v{chance.randrange(1_000)}"
        for place in chance.sample(range(people), people // 100):
            rows[place] = hired(FIRST_NIGHT + timedelta(night - 1))


async def load(workspace: Workspace, night: int, content: str) -> None:
    day = (FIRST_NIGHT + timedelta(night)).isoformat()
    options = ImportOptions.model_validate(
        {"map": ["id=subject"], "source": "hr", "missing": "end", "occurred-at": day}
    )
    with TemporaryDirectory() as folder:
        (file := Path(folder, "night.csv")).write_text(content, encoding="utf-8")
        report = await Import(Session(workspace), options, Path(folder), 2**30).run(file)
    if not report.ok:
        sys.exit(f"The file of {day} was refused: {report.errors}")


async def cost(workspace: Workspace, night: int, content: str) -> tuple[float, int, int]:
    """This process's milliseconds of CPU, its round trips, and Neo4j's db hits."""
    hits: list[int] = []

    def total(plan: dict[str, Any]) -> int:
        return int(plan.get("dbHits", 0)) + sum(map(total, plan.get("children", ())))

    def profiled(text: str, parameters: Any) -> tuple[str, Any]:
        text, parameters = packed(text, parameters)
        return f"PROFILE {text}", parameters

    async def counted(result: AsyncResult) -> list[Any]:
        record = await result.single()
        hits.append(total((await result.consume()).profile or {}))
        return [] if record is None else record.values()

    with patch.object(database, "packed", profiled), patch.object(database, "_row", counted):
        before = time.process_time()
        await load(workspace, night, content)
        return 1_000 * (time.process_time() - before), len(hits), sum(hits)


async def measure_history(address: DatabaseAddress, people: int, length: int) -> None:
    def show(name: str, costs: list[tuple[float, int, int]]) -> None:
        print(f"| {name} |", *(f"{statistics.median(each):,.0f} |" for each in zip(*costs, strict=True)), flush=True)

    files = dict(zip(range(length), nights(people), strict=False))
    late = range(length // 3, 2 * length // 3, length // 3 // SAMPLE)
    print(f"| {people:,} people | CPU, ms | Round trips | Db hits |\n|---|---|---|---|")
    async with scratch_workspace(address) as workspace:
        for first, last in ((0, length // 10), (length // 10, length)):
            for night in range(first, last - SAMPLE):
                if night not in late:
                    await load(workspace, night, files[night])
            show(f"Night {last}", [await cost(workspace, night, files[night]) for night in range(last - SAMPLE, last)])
        show("A late file", [await cost(workspace, night, files[night]) for night in late])


async def measure_memory(address: DatabaseAddress, sizes: list[int]) -> None:
    """A first file, the third, and the second. The peak never falls, so the sizes go up."""
    for people in sorted(sizes):
        async with scratch_workspace(address) as workspace:
            first, second, third = zip(range(3), nights(people), strict=False)
            for night, content in (first, third, second):
                await load(workspace, night, content)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)
            print(f"With {4 * people:,} values a file, memory peaks at {peak:.0f} MiB.", flush=True)


@asynccontextmanager
async def scratch_workspace(address: DatabaseAddress) -> AsyncIterator[Workspace]:
    service = Service(connection := database.Database(address.uri, address.user, address.password, address.database))
    await service.start()
    workspace = await service.create_workspace(f"bench-{secrets.token_hex(6)}")
    try:
        yield workspace
    finally:
        await service.delete_workspace(workspace.name)
        await connection.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["history", "memory"])
    parser.add_argument("--people", type=int, default=100)
    parser.add_argument("--nights", type=int, default=300)
    parser.add_argument("--sizes", type=int, nargs="+", default=[2_000, 8_000], help="People, for the memory.")
    given = parser.parse_args()
    with ExitStack() as stack:
        address = stack.enter_context(open_database(Settings(data_dir=Path(stack.enter_context(TemporaryDirectory())))))
        if given.measure == "history":
            asyncio.run(measure_history(address, given.people, given.nights))
        else:
            asyncio.run(measure_memory(address, given.sizes))


if __name__ == "__main__":
    main()
