"""The free space that writes must leave, since Neo4j stops altogether when it cannot write its log."""

from dataclasses import dataclass
from shutil import disk_usage

from erstwhile.domain.errors import DiskFull

USUAL_RESERVE = 2**30


@dataclass(frozen=True, slots=True)
class Reserve:
    folder: str | None = None
    """Where the store is. None if it is not ours to see."""
    size: int | None = None
    """By default the usual one, or a tenth of a small disk."""

    def shortage(self) -> str | None:
        if self.folder is None:
            return None
        total, _, free = disk_usage(self.folder)
        reserve = min(USUAL_RESERVE, total // 10) if self.size is None else self.size
        if free >= reserve:
            return None
        return (
            f"The database's disk is nearly full: {free / 2**20:,.0f} MiB are free, and ERSTWHILE_MIN_FREE_BYTES "
            f"keeps {reserve / 2**20:,.0f} MiB in reserve. Free some space, and try again."
        )

    def check(self) -> None:
        if shortage := self.shortage():
            raise DiskFull(f"Nothing was written. {shortage}")
