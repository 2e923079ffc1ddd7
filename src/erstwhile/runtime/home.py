"""The managed Neo4j's home folder: its configuration, password and version."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from pathlib import Path

from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.files import write_private

USER = "neo4j"
HASH_ROUNDS = 1024

CONFIGURATION = """\
# Erstwhile rewrites this file at every start.
server.bolt.enabled=true
server.bolt.listen_address=127.0.0.1:{port}
# On one machine a connection cannot drop unnoticed. Given ALL, the driver makes a timer for each read of its socket.
server.bolt.connection_keep_alive_for_requests=STREAMING
server.http.enabled=false
server.https.enabled=false
server.memory.pagecache.size={page_cache}
dbms.usage_report.enabled=false
# History lives in the graph, so transaction logs serve only to recover from a crash. Each checkpoint prunes them and
# shortens that recovery.
db.tx_log.preallocate=false
db.tx_log.rotation.size=64m
db.tx_log.rotation.retention_policy=1 files
db.checkpoint.interval.time=1m
# By default each of some forty files grows by 32 MiB at a time. Erstwhile keeps a reserve of free space itself.
db.store.files.preallocate=false
# Sampling an index reads all of it, by default after each 5% of growth. Erstwhile's queries name their indexes.
db.index_sampling.update_percentage=100
# Its clients have all left when it is stopped; by default it would wait 10 s for more.
internal.dbms.bolt.netty_server_shutdown_quiet_period=0
"""
# Later releases would otherwise announce themselves on the local network.
CONFIGURATION_SINCE_2026 = """\
server.fleet_discovery.enabled=false
dbms.fleet_manager.enabled=false
"""
# Cuts the log off at its first unreadable entry, and keeps what it cut in a zip file.
REPAIR_LOG = "internal.dbms.tx_log.fail_on_corrupted_log_files=false\n"


def release(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split("."))


@dataclass(frozen=True)
class Home:
    path: Path

    @property
    def console_log(self) -> Path:
        """What the latest Neo4j process printed."""
        return self.path / "logs" / "console.log"

    @property
    def debug_log(self) -> Path:
        return self.path / "logs" / "debug.log"

    @property
    def _password_file(self) -> Path:
        return self.path / "password"

    @property
    def _version_file(self) -> Path:
        return self.path / "version"

    def check_version(self, version: str) -> None:
        """Refuse a version older than one that has opened this folder, and may have upgraded its store."""
        if not self._version_file.exists():
            return
        last = self._version_file.read_text(encoding="utf-8").strip()
        if not re.fullmatch(r"\d+(\.\d+)*", last):
            raise StartupError(f"{self._version_file} should hold a Neo4j version such as {version}, not {last!r}.")
        if release(last) > release(version):
            raise StartupError(
                f"The data folder {self.path.parent} was last opened by Neo4j {last}, and cannot go back to {version}. "
                f"Set ERSTWHILE_NEO4J_VERSION={last}."
            )

    def prepare(self, version: str, port: int, page_cache: str, *, repair_log: bool = False) -> None:
        if not (self.path / "data" / "databases" / "system").exists():
            self._set_first_password()
        self.password()  # Without it there is no point in booting.
        write_private(self._version_file, version + "\n")
        template = CONFIGURATION + (CONFIGURATION_SINCE_2026 if release(version) >= (2026,) else "")
        template += REPAIR_LOG if repair_log else ""
        write_private(self.path / "conf" / "neo4j.conf", template.format(port=port, page_cache=page_cache))
        self.console_log.parent.mkdir(exist_ok=True)

    def password(self) -> str:
        try:
            return self._password_file.read_text(encoding="utf-8").strip()
        except FileNotFoundError:
            raise StartupError(
                f"{self._password_file} is missing, and the database beside it needs that password. "
                "Restore the file from a backup of the data folder."
            ) from None

    def _set_first_password(self) -> None:
        # This is the file that `neo4j-admin dbms set-initial-password` writes, without the 5 s of a second JVM.
        password, salt = secrets.token_hex(24), secrets.token_bytes(32)
        digest = salt + password.encode()
        for _ in range(HASH_ROUNDS):
            digest = hashlib.sha256(digest).digest()
        write_private(self._password_file, password + "\n")
        credential = f"{USER}:SHA-256,{digest.hex()},{salt.hex()},{HASH_ROUNDS}:\n"
        write_private(self.path / "data" / "dbms" / "auth.ini", credential)
