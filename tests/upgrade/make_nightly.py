"""Has a release load some of a fictional firm's nightly exports, and keeps the archive.

python -m tests.upgrade.make_nightly COMMIT
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from erstwhile.runtime.database import open_database
from erstwhile.runtime.settings import Settings
from tests.server.test_snapshots import LOADED_BY_THE_RELEASE, load_both
from tests.support.graph import Graph
from tests.upgrade import releases
from tests.upgrade.make_golden import ADMIN, IN_2025


def main(commit):
    with TemporaryDirectory() as folder, open_database(Settings(data_dir=Path(folder, "data"))) as database:
        code = releases.unpack(commit, Path(folder, "code"))
        with releases.serving(code, database, ADMIN, IN_2025, data_dir=folder) as http:
            load_both(graph := Graph.create(http), LOADED_BY_THE_RELEASE)
            archive = http.get(f"/w/{graph.name}/archive").raise_for_status().content
            (releases.GOLDEN / commit / "nightly.erstwhile.gz").write_bytes(archive)


if __name__ == "__main__":
    main(*sys.argv[1:])
