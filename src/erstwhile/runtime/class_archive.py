"""Class-data sharing: the classes that one boot loaded are archived, ready parsed, for later boots to map."""

import threading
from contextlib import suppress
from pathlib import Path

import psutil
from filelock import FileLock

from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.process import bundled_java, java_command, spawn

# Let the application finish its own start first; the classes of its first queries then make the list too.
DELAY_SECONDS = 20


class ClassArchive:
    """Only an optimisation: Java ignores an archive that does not fit, and we ignore a build that fails."""

    def __init__(self, jars: Path, home: Path) -> None:
        # Java ties an archive to its own build and to the jars' times, which change if one is fetched again.
        fetched = max(int(jar.stat().st_mtime) for jar in jars.glob("*.jar"))
        self._archive = jars / f"classes-{'.'.join(map(str, bundled_java()[1]))}-{fetched}.jsa"
        self._jars = jars
        self._class_list = home / "classes.list"
        self._recording = not self._archive.exists()
        self._abandoned = threading.Event()
        self._builder = threading.Thread(target=self._build, name="class-archive", daemon=True)

    def boot_flags(self) -> list[str]:
        if self._recording:
            return [f"-XX:DumpLoadedClassList={self._class_list}"]
        return [f"-XX:SharedArchiveFile={self._archive}"]

    def build_in_background(self) -> None:
        if self._recording:
            self._builder.start()

    def abandon(self) -> None:
        """Give up an unfinished build; a later run will make the archive."""
        self._abandoned.set()
        if self._builder.is_alive():
            self._builder.join()

    def _build(self) -> None:
        if self._abandoned.wait(DELAY_SECONDS):
            return
        with suppress(OSError, StartupError), FileLock(self._jars / "classes.lock", blocking=False):
            if not self._archive.exists():
                self._dump()

    def _dump(self) -> None:
        classes, part = self._jars / "classes.list", self._jars / "classes.part"
        # Neo4j is still writing the list, so its last line may be cut short.
        classes.write_bytes(self._class_list.read_bytes().rpartition(b"\n")[0] + b"\n")
        flags = ("-Xshare:dump", "-Xmx1g", f"-XX:SharedClassListFile={classes}", f"-XX:SharedArchiveFile={part}")
        java = spawn(java_command(self._jars, *flags), self._jars / "classes.log")
        with suppress(psutil.Error):
            psutil.Process(java.pid).nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 10))
        while java.poll() is None:
            if self._abandoned.wait(0.2):
                java.kill()
                java.wait()
        if java.returncode == 0:
            for outdated in self._jars.glob("classes-*.jsa"):
                outdated.unlink()
            part.replace(self._archive)
