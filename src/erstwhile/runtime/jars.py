"""Which jars make up a Neo4j version, and where they are kept."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.locking import exclusively

LOCKS = Path(__file__).parent / "locks"


@dataclass(frozen=True)
class Jar:
    coordinate: str  # group:artifact:version, and sometimes :classifier
    size: int
    sha256: str

    @property
    def repository_path(self) -> str:
        group, artifact, version, *classifier = self.coordinate.split(":")
        return "/".join([*group.split("."), artifact, version, "-".join([artifact, version, *classifier]) + ".jar"])

    @property
    def file_name(self) -> str:
        return self.coordinate.replace(":", "-") + ".jar"


def locked_jars(version: str) -> list[Jar]:
    lines = (LOCKS / f"neo4j-{version}.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return [Jar(coordinate, int(size), sha256) for coordinate, size, sha256 in rows]


def install(version: str, cache_dir: Path, mirror: str | None) -> Path:
    """Return the folder that holds the version's jars and no others, fetching those that are missing."""
    jars = locked_jars(version)
    # The whole folder goes on the class path, so a changed lock needs a folder of its own.
    fingerprint = hashlib.sha256("".join(jar.sha256 for jar in jars).encode()).hexdigest()[:8]
    folder = cache_dir / f"neo4j-{version}-{fingerprint}"
    try:
        fetch_missing(jars, folder, mirror, title=f"Neo4j {version}")
    except OSError as error:
        raise StartupError(
            f"Cannot keep Neo4j's jars in {folder}: {error.strerror or error}. ERSTWHILE_CACHE_DIR moves them."
        ) from error
    return folder


def fetch_missing(jars: Sequence[Jar], folder: Path, mirror: str | None, title: str) -> None:
    if not _missing(jars, folder):
        return
    from erstwhile.runtime.download import download  # Only a first start pays for these imports.

    folder.mkdir(parents=True, exist_ok=True)
    with exclusively(folder / "download.lock", f"Waiting for another process to fetch {title} ..."):
        if missing := _missing(jars, folder):
            download(missing, folder, mirror, title)


def _missing(jars: Sequence[Jar], folder: Path) -> list[Jar]:
    # A jar gets its name only once its checksum is right, so the size is enough to check on later starts.
    return [jar for jar in jars if not (path := folder / jar.file_name).is_file() or path.stat().st_size != jar.size]
