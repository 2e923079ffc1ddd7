"""The processes of a fault run: one Neo4j and the API servers on it, in a folder of their own."""

import asyncio
import json
import os
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import httpx
import neo4j
from neo4j.exceptions import DriverError, Neo4jError

from erstwhile.domain.ids import id_ceiling
from erstwhile.runtime import jars
from erstwhile.runtime.address import DatabaseAddress
from erstwhile.runtime.class_archive import ClassArchive
from erstwhile.runtime.home import USER, Home
from erstwhile.runtime.own_database import ping
from erstwhile.runtime.process import Neo4jProcess, choose_port, java_command
from erstwhile.runtime.settings import Settings

PATIENCE = 300
_MAIN = "from erstwhile.cli.main import main; main()"
_RUNNING = "Erstwhile is running at "


async def until(condition, what, pause=0.1):
    """The first true value of a function that may block."""
    deadline = time.monotonic() + PATIENCE
    while not (value := await asyncio.to_thread(condition)):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {PATIENCE} s for {what}.")
        await asyncio.sleep(pause)
    return value


class Hold:
    """The lock on a workspace's own node. Without it no commit is published, and a large one writes no further."""

    def __init__(self, session: neo4j.AsyncSession, workspace: str) -> None:
        self._session, self._workspace = session, workspace

    async def at_unpublished_rows(self, give_up: Callable[[], bool]) -> bool:
        """Takes it time and again, and keeps it once changes are written past the head. False if that never was."""
        take = "MATCH (w:ErstwhileWorkspace {name: $name}) SET w.held = true REMOVE w.held RETURN w.head"
        past = """
            MATCH (c:ErstwhileChange {workspace: $name}) WHERE c.id > $last RETURN 1 AS found LIMIT 1
            UNION MATCH ()-[f:ERSTWHILE_FACT {workspace: $name}]->() WHERE f.born > $last RETURN 1 AS found LIMIT 1"""
        deadline = time.monotonic() + PATIENCE
        while not give_up() and time.monotonic() < deadline:
            transaction = await self._session.begin_transaction()
            [head] = await (await transaction.run(take, name=self._workspace)).value()
            await asyncio.sleep(0.3)
            if await (await transaction.run(past, name=self._workspace, last=id_ceiling(head))).value():
                return True
            await transaction.rollback()
        return False


class Database:
    def __init__(self, folder: Path) -> None:
        settings, self._home, self._neo4j = Settings(), Home(folder / "neo4j"), None
        self._version = settings.neo4j_version
        self._home.path.mkdir(mode=0o700)
        self._jars = jars.install(self._version, settings.cache_dir, settings.maven_mirror)
        self._port = choose_port(self._home)
        self._home.prepare(self._version, self._port, "256m")
        self.address = DatabaseAddress(f"bolt://127.0.0.1:{self._port}", USER, self._home.password(), "neo4j")

    async def start(self) -> None:
        java = java_command(self._jars, "-Xmx1g", *ClassArchive(self._jars, self._home.path).boot_flags())
        self._neo4j = Neo4jProcess.launch(self._home, self._port, self._version, java)
        await until(self._answers, "Neo4j", 0.25)

    async def end(self, *, gently: bool = False) -> None:
        if self._neo4j and self._neo4j.is_running():
            self._neo4j.process.terminate() if gently else self._neo4j.process.kill()
            await until(lambda: not self._neo4j.is_running(), "Neo4j to end")

    async def await_pending(self, give_up) -> bool:
        """Whether a commit was seen between its transactions, before `give_up()`."""
        text = "MATCH (w:ErstwhileWorkspace) WHERE w.pending_stamp IS NOT NULL RETURN 1"
        async with self._driver() as driver:
            while not give_up():
                if (await driver.execute_query(text, database_="neo4j")).records:
                    return True
                await asyncio.sleep(0.05)
        return False

    @asynccontextmanager
    async def hold(self, workspace: str) -> AsyncIterator[Hold]:
        async with self._driver() as driver:
            session = driver.session(database="neo4j")
            try:
                yield Hold(session, workspace)
            finally:
                with suppress(DriverError, Neo4jError):  # Neo4j may be dead by now.
                    await session.close()

    def _driver(self) -> neo4j.AsyncDriver:
        auth = (USER, self.address.password)
        return neo4j.AsyncGraphDatabase.driver(self.address.uri, auth=auth, notifications_min_severity="OFF")

    def _answers(self) -> bool:
        if not self._neo4j.is_running():
            raise RuntimeError(f"Neo4j did not start:\n{self._home.console_log.read_text()[-2000:]}")
        try:
            return bool(ping(self.address))
        except (DriverError, Neo4jError, OSError):
            return False


class Api:
    def __init__(
        self, folder: Path, address: DatabaseAddress | None = None, data_dir: Path | None = None, prelude: str = ""
    ) -> None:
        """Without an `address`, it starts a Neo4j of its own. `prelude` is Python to run first."""
        self._prelude = prelude
        folder.mkdir()
        self._log, self._process, self.url = folder / "log", None, None
        self._log.touch()
        own = {"NEO4J_URI": address.uri, "NEO4J_PASSWORD": address.password} if address else {}
        own |= {"DATA_DIR": str(data_dir or folder), "PORT": "0", "CACHE_DIR": str(Settings().cache_dir)}
        own |= {"NEO4J_VERSION": Settings().neo4j_version}
        own |= {"LOG_FORMAT": "json", "LOG_REQUESTS": "false", "MAX_QUERY_SECONDS": str(PATIENCE)}
        self._environment = {name: value for name, value in os.environ.items() if not name.startswith("ERSTWHILE_")}
        self._environment |= {f"ERSTWHILE_{name}": value for name, value in own.items()}

    async def start(self) -> None:
        before = len(self.logged())
        command = [sys.executable, "-c", f"{self._prelude}\n{_MAIN}", "serve"]
        with self._log.open("ab") as log:
            self._process = await asyncio.to_thread(subprocess.Popen, command, env=self._environment, stderr=log)

        def announced():
            if self._process.poll() is not None:
                raise RuntimeError(f"The API did not start:\n{self._log.read_text()[-2000:]}")
            said = (entry["message"] for entry in self.logged()[before:])
            return next((each.removeprefix(_RUNNING) for each in said if each.startswith(_RUNNING)), None)

        self.url = await until(announced, "the API")

    async def end(self, *, gently: bool = False) -> None:
        self.url = None  # Its port may be anyone's from now on.
        if self._process:
            self._process.terminate() if gently else self._process.kill()
            await asyncio.to_thread(self._process.wait)

    def is_ready(self) -> bool:
        return httpx.get(f"{self.url}/readyz", timeout=PATIENCE, trust_env=False).is_success

    def command(self, workspace: str, *words: str, cache: Path | None = None) -> tuple[int, str]:
        """Runs a command of `erstwhile` against it, and gives the exit code and the end of the output."""
        command = [sys.executable, "-c", _MAIN, *words, f"--workspace={workspace}", f"--url={self.url}"]
        environment = self._environment | ({"ERSTWHILE_CACHE_DIR": str(cache)} if cache else {})
        done = subprocess.run(command, capture_output=True, text=True, env=environment)
        return done.returncode, (done.stdout + done.stderr).strip()[-2_000:]

    def errors(self) -> list[str]:
        return [f"A server logged {json.dumps(entry)}" for entry in self.logged() if entry["level"] == "error"]

    def logged(self) -> list[dict]:
        """A line that is not JSON counts as an error."""
        lines = self._log.read_text(encoding="utf-8").split("\n")[:-1]
        return [json.loads(line) if line.startswith("{") else {"level": "error", "message": line} for line in lines]
