"""Pin the jars of a Neo4j version: `python scripts/lock_neo4j.py 5.26.30`. Needs Maven.

Then name the version in `Settings.neo4j_version` and docs/settings.md.
"""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

LOCKS = Path(__file__).resolve().parents[1] / "src" / "erstwhile" / "runtime" / "locks"
POM = """<project>
  <modelVersion>4.0.0</modelVersion><groupId>lock</groupId><artifactId>lock</artifactId><version>1</version>
  <dependencies>
    <dependency><groupId>org.neo4j</groupId><artifactId>neo4j</artifactId><version>{}</version></dependency>
  </dependencies>
</project>"""


def lock_line(repository: Path, jar: Path) -> str:
    *group, artifact, version, _ = jar.relative_to(repository).parts
    classifier = jar.stem.removeprefix(f"{artifact}-{version}").removeprefix("-")
    coordinate = ":".join(filter(None, [".".join(group), artifact, version, classifier]))
    content = jar.read_bytes()
    return f"{coordinate} {len(content)} {hashlib.sha256(content).hexdigest()}\n"


def main(version: str) -> None:
    maven = shutil.which("mvn") or sys.exit("Maven (mvn) is not on PATH.")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pom.xml").write_text(POM.format(version))
        options = ["-DincludeScope=runtime", "-Dmdep.useRepositoryLayout=true", "-DoutputDirectory=jars"]
        subprocess.run([maven, "-q", "-B", "-C", "dependency:copy-dependencies", *options], cwd=folder, check=True)
        repository = Path(folder, "jars")
        lines = sorted(lock_line(repository, jar) for jar in repository.rglob("*.jar"))
    header = "# Written by scripts/lock_neo4j.py: coordinate, bytes, SHA-256.\n"
    (LOCKS / f"neo4j-{version}.txt").write_text(header + "".join(lines), newline="\n")
    print(f"Pinned {len(lines)} jars.")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
