"""One Neo4j per data folder: the first process to need it starts it, and the last to leave stops it.

Each process holds a lease, a locked file in `leases/`. Joining and leaving happen under one more lock, so nobody joins
a server that is being stopped. A server whose starter was killed is simply joined by the next process.
"""

import os
import secrets
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from filelock import FileLock
from neo4j.exceptions import AuthError, DriverError, Neo4jError

from erstwhile.runtime import jars, logs
from erstwhile.runtime.address import DatabaseAddress
from erstwhile.runtime.class_archive import ClassArchive
from erstwhile.runtime.console import say
from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.home import Home
from erstwhile.runtime.locking import exclusively, is_held
from erstwhile.runtime.own_database import ping
from erstwhile.runtime.process import Neo4jProcess, bundled_java, choose_port, java_command
from erstwhile.runtime.settings import Settings
from erstwhile.runtime.signals import unwind_on_termination

SLOW_BOOT_SECONDS = 30
BOOT_SECONDS = 30 * 60  # Recovery after a crash replays the log, which can take minutes.
UNAVAILABLE_SECONDS = 10
WATCH_SECONDS = 2
RESTART_INTERVAL_SECONDS = 60
ROOM_TO_START = 8 * 2**20
_REPAIR = "If its disk had run full, copy the data folder, and start once with ERSTWHILE_NEO4J_REPAIR_LOG=true."


@contextmanager
def managed_database(settings: Settings) -> Iterator[DatabaseAddress]:
    home = Home(settings.data_dir / "neo4j")
    with unwind_on_termination(), ExitStack() as cleanup:
        archive = None
        try:
            home.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            with _taking_turns(home):
                lease = _take_lease(home)
                cleanup.callback(_leave, home, lease)
                neo4j = _find_usable(home)
                if neo4j is None:
                    neo4j, archive = _launch(home, settings)
                    cleanup.callback(archive.abandon)
            address = neo4j.address
        except OSError as error:
            raise StartupError(f"Cannot use the data folder {settings.data_dir}: {error.strerror or error}.") from error
        _wait_until_ready(neo4j, address)
        if archive:
            archive.build_in_background()
        cleanup.enter_context(_restarting_after_a_crash(neo4j, settings))
        yield address


@contextmanager
def _restarting_after_a_crash(neo4j: Neo4jProcess, settings: Settings) -> Iterator[None]:
    done = threading.Event()

    def watch(neo4j: Neo4jProcess) -> None:
        home, not_before = neo4j.home, 0.0
        while not done.wait(WATCH_SECONDS):
            if not neo4j.is_running():
                say(f"Neo4j stopped unexpectedly. The last it said: {logs.why_it_stopped(home.console_log)}")
            elif cause := neo4j.kill_if_failed():
                say(f"Neo4j has failed, and was stopped: {cause}")
            else:
                continue
            if not _has_room(home):
                say(f"The disk of {settings.data_dir} is full. Neo4j starts again once there is room.")
            while time.monotonic() < not_before or not _has_room(home):
                if done.wait(WATCH_SECONDS):
                    return
            not_before = time.monotonic() + RESTART_INTERVAL_SECONDS
            try:
                with _taking_turns(home):
                    neo4j = _find_usable(home) or _launch(home, settings)[0]
            except (StartupError, OSError) as error:
                say(f"Cannot start Neo4j again: {error}")

    watcher = threading.Thread(target=watch, args=(neo4j,), name="neo4j-watcher", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


def _has_room(home: Home) -> bool:
    return shutil.disk_usage(home.path).free >= ROOM_TO_START


def _taking_turns(home: Home) -> AbstractContextManager[None]:
    return exclusively(home.path / "turn.lock", "Waiting for another process to start or stop Neo4j ...")


def _take_lease(home: Home) -> FileLock:
    folder = home.path / "leases"
    folder.mkdir(exist_ok=True)
    lease = FileLock(folder / f"{os.getpid()}-{secrets.token_hex(4)}.lock", thread_local=False)
    lease.acquire()
    return lease


def _leave(home: Home, lease: FileLock) -> None:
    with _taking_turns(home):
        lease.release()
        for path in list((home.path / "leases").glob("*.lock")):
            if is_held(path):
                return
            path.unlink(missing_ok=True)
        if neo4j := Neo4jProcess.find(home):
            neo4j.stop()


def _find_usable(home: Home) -> Neo4jProcess | None:
    neo4j = Neo4jProcess.find(home)
    if neo4j and neo4j.stopping:
        neo4j.stop()
        return None
    return None if neo4j and neo4j.kill_if_failed() else neo4j


def _launch(home: Home, settings: Settings) -> tuple[Neo4jProcess, ClassArchive]:
    version = settings.neo4j_version
    home.check_version(version)
    bundled_java()  # Without it there is no point in fetching the jars.
    if not _has_room(home):
        raise StartupError(f"The disk of {settings.data_dir} is full. Free some space, and start again.")
    folder = jars.install(version, settings.cache_dir, settings.maven_mirror)
    port = choose_port(home)
    home.prepare(version, port, settings.neo4j_page_cache, repair_log=settings.neo4j_repair_log)
    archive = ClassArchive(folder, home.path)
    say(f"Starting Neo4j {version} in {settings.data_dir} ...")
    # A heap that may shrink is kept so small that collecting takes a third of an import's CPU.
    java = java_command(folder, f"-Xms{settings.neo4j_heap}", f"-Xmx{settings.neo4j_heap}", *archive.boot_flags())
    return Neo4jProcess.launch(home, port, version, java), archive


def _wait_until_ready(neo4j: Neo4jProcess, address: DatabaseAddress) -> None:
    home, started, warned, refused_since = neo4j.home, time.monotonic(), False, None
    where = f"Its logs are in {home.console_log.parent}"
    while neo4j.is_running():
        try:
            ping(address)
            return
        except AuthError as error:
            raise StartupError(f"Neo4j refused the password in {home.path / 'password'}; was it changed?") from error
        except Neo4jError as error:
            # The server is up but the database is not, which lasts if its store cannot be opened.
            refused_since = refused_since or time.monotonic()
            if time.monotonic() - refused_since > UNAVAILABLE_SECONDS:
                cause = logs.why_a_database_failed(home.debug_log) or error.message
                raise StartupError(f"Neo4j cannot open its database: {cause}\n{where}\n{_REPAIR}") from error
        except (DriverError, OSError):
            pass
        waited = time.monotonic() - started
        if waited > BOOT_SECONDS:
            raise StartupError(f"Neo4j did not answer within {BOOT_SECONDS // 60} minutes.\n{where}")
        if waited > SLOW_BOOT_SECONDS and not warned:
            say("Neo4j is still starting. After a crash it first replays its log, which can take minutes.")
            warned = True
        time.sleep(0.1)
    raise StartupError(f"Neo4j did not start: {logs.why_it_stopped(home.console_log)}\n{where}")
