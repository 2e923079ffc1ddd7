"""Clients write and read through a server with a Neo4j of its own, while their small disk fills up."""

import asyncio
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bench.fault_checks import Observed
from bench.fault_clients import Clients
from bench.fault_rig import Api, until

DISK_BYTES = 200 * 2**20
BELOW_THE_RESERVE = DISK_BYTES // 20


class CannotMount(Exception):
    pass


@contextmanager
def small_disk(folder: Path) -> Iterator[Path]:
    """A file system of its own, in memory, so that the machine's disk is never filled."""
    folder.mkdir()
    try:
        command = ["mount", "-t", "tmpfs", "-o", f"size={DISK_BYTES}", "tmpfs", folder]
        subprocess.run(command, check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise CannotMount("Filling a disk takes the right to mount a tmpfs, as root has on Linux.") from error
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk: Path, leaving: int) -> Iterator[None]:
    assert disk.is_mount()
    with (filler := disk / "filler").open("wb", buffering=0) as file, suppress(OSError):
        while shutil.disk_usage(disk).free > leaving:
            file.write(os.urandom(2**16))
    try:
        yield
    finally:
        filler.unlink()


async def run(folder: Path, seed: int, clients: int = 8) -> Observed:
    seen = Observed()
    with small_disk(folder / "disk") as disk:
        api = Api(folder / "server", data_dir=disk)
        crowd = Clients([api], seen, clients, seed)
        try:
            await api.start()
            await crowd.prepare()
            async with crowd.watched():
                async with crowd.working():
                    await _fill_twice(disk, api, crowd, seen)
                await api.end(gently=True)  # A log that was damaged shows at the next start.
                await api.start()
        finally:
            await api.end(gently=True)
            await crowd.close()
    return seen


async def _fill_twice(disk: Path, api: Api, crowd: Clients, seen: Observed) -> None:
    await crowd.calm()
    with filled(disk, BELOW_THE_RESERVE):
        await until(lambda: seen.refused_for_room, "a write to be refused")
        if not await asyncio.to_thread(api.is_ready):
            seen.surprises.append("Below the reserve, the server was not ready.")
    seen.faults["take the disk below its reserve"] += 1
    await crowd.calm()
    with filled(disk, 0):  # Neo4j then fails at a write that no reserve stops: the sealing of an `asOf`.
        await until(lambda: not api.is_ready(), "Neo4j to fail")
        await crowd.probe(api)
        await until(lambda: any("is full" in entry["message"] for entry in api.logged()), "the log to name the cause")
    seen.faults["fill the disk"] += 1
    await until(api.is_ready, "Neo4j to be started again")
    await crowd.calm()
