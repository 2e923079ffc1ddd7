"""Peak memory of the server and of the command while N facts are imported, exported, archived and restored.

    python bench/memory.py 100000

Runs `erstwhile serve` on a new data folder, with its own Neo4j at the default heap. Each step gets a newly started
server, so that one step's peak does not hide another's.
"""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import psutil

from erstwhile.runtime.database import open_database
from erstwhile.runtime.local_server import find_server
from erstwhile.runtime.settings import Settings
from erstwhile.transfer.exporting.options import FORMATS

ERSTWHILE = [sys.executable, "-c", "from erstwhile.cli.main import main; main()"]
SAMPLE_SECONDS = 0.05
FACTS_PER_PERSON = 10


def write_facts(path: Path, count: int) -> None:
    """Fictional people, each with five jobs and five salaries."""
    chance = random.Random(0)
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["subject", "subject_name", "subject_type", "predicate", "object", "value", "from", "until"])
        for number in range(count):
            person, turn = divmod(number, FACTS_PER_PERSON)
            year = 2000 + turn // 2 * 4
            job = ("works_at", f"firm:{chance.randrange(max(1, count // 100))}", "")
            salary = ("salary", "", chance.randrange(20_000, 200_000))
            entity = (f"person:{person}", f"Person {person}", "Person")
            rows.writerow([*entity, *(salary if turn % 2 else job), f"{year}-03-01", f"{year + 4}-03-01"])


@contextmanager
def server(data_dir: Path) -> Iterator[psutil.Process]:
    process = subprocess.Popen([*ERSTWHILE, "serve", "--port", "0", "--data-dir", data_dir], stdout=subprocess.DEVNULL)
    try:
        while find_server(data_dir) is None:
            if process.poll() is not None:
                sys.exit("The server did not start.")
            time.sleep(0.1)
        yield psutil.Process(process.pid)
    finally:
        process.terminate()
        process.wait()


def measure(name: str, data_dir: Path, *arguments: str | Path) -> str:
    """Runs one command, prints a row of the table, and returns what the command printed."""
    with server(data_dir) as serving, TemporaryFile("w+") as output:
        idle, started = serving.memory_info().rss, time.monotonic()
        command = psutil.Popen([*ERSTWHILE, *arguments, "--data-dir", data_dir], stdout=output)
        peaks = dict.fromkeys((serving, command), 0)
        while command.poll() is None:
            for process, peak in peaks.items():
                with suppress(psutil.NoSuchProcess):
                    peaks[process] = max(peak, process.memory_info().rss)
            time.sleep(SAMPLE_SECONDS)
        seconds = time.monotonic() - started
        output.seek(0)
        printed = output.read()
    if command.returncode:
        sys.exit(f"{name} failed: {printed}")
    sizes = " | ".join(f"{size / 2**20:.0f}" for size in (idle, *peaks.values()))
    print(f"| {name} | {seconds:.1f} | {sizes} |", flush=True)
    return printed


def measure_import(data_dir: Path, file: Path, count: int) -> None:
    for name, flags, counted in (("import", [], "added"), ("import --replace, unchanged", ["--replace"], "unchanged")):
        summary = json.loads(measure(name, data_dir, "import", file, "--source", "bench", "--json", *flags))["summary"]
        if summary[counted] != count:
            sys.exit(f"Expected {count} {counted}, and got {summary}.")


def measure_exports(data_dir: Path, folder: Path, count: int) -> None:
    for format, kind in FORMATS.items():
        file = folder / f"export{kind.suffix}"
        measure(f"export, {format}", data_dir, "export", file)
        with file.open("rb") as lines:
            if (found := sum(1 for _ in lines)) < count:
                sys.exit(f"The {format} export of {count} facts has {found} lines.")
        file.unlink()


def measure_archive(data_dir: Path, file: Path, count: int) -> None:
    measure("archive create", data_dir, "archive", "create", file)
    restored = json.loads(measure("archive restore", data_dir, "archive", "restore", file, "-w", "copy", "--json"))
    if restored["records"]["fact"] != count:
        sys.exit(f"Expected {count} facts, and got {restored}.")
    print(f"\nThe archive has {file.stat().st_size / 2**20:.1f} MiB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("facts", type=int, nargs="?", default=100_000)
    count = parser.parse_args().facts
    # The user's own server and database must stay out of it.
    for name in ("URL", "WORKSPACE", "TOKEN", "DEMO", "NEO4J_URI", "NEO4J_PASSWORD", "NEO4J_DATABASE"):
        os.environ.pop(f"ERSTWHILE_{name}", None)
    with TemporaryDirectory(prefix="erstwhile-bench-") as scratch:
        file, settings = Path(scratch, "facts.csv"), Settings(data_dir=Path(scratch, "data"))
        write_facts(file, count)
        with open_database(settings):  # Keeps one Neo4j running while the servers come and go.
            print(f"{count:,} facts; Neo4j's heap is {settings.neo4j_heap}.\n")
            print("| Step | Seconds | Server at rest, MiB | Server's peak, MiB | Command's peak, MiB |")
            print("|---|---|---|---|---|")
            measure_import(settings.data_dir, file, count)
            measure_exports(settings.data_dir, Path(scratch), count)
            measure_archive(settings.data_dir, Path(scratch, "archive.gz"), count)


if __name__ == "__main__":
    main()
