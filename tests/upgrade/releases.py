"""The code of a release, taken from git and run in processes of its own."""

import io
import os
import re
import subprocess
import sys
import tarfile
from contextlib import contextmanager
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[2]
GOLDEN = Path(__file__).parent / "golden"
RELEASES = sorted(path.name for path in GOLDEN.iterdir())
MAIN = "from erstwhile.cli.main import main; main()"


def unpack(commit, folder):
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return Path(folder)


def environment(code, database=None, **settings):
    if database:
        settings |= {"neo4j_uri": database.uri, "neo4j_user": database.user, "neo4j_password": database.password}
    given = {f"ERSTWHILE_{name.upper()}": str(value) for name, value in settings.items()}
    return {**os.environ, **given, "PYTHONPATH": str(code / "src")}


def start(code, database, prelude="", **settings):
    """`erstwhile serve`, with all that it prints on its stdout."""
    command = [sys.executable, "-uc", f"{prelude}\n{MAIN}", "serve", "--port", "0"]
    variables = environment(code, database, **settings)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen(command, env=variables, text=True, **pipes)


def read_until(process, pattern):
    printed = ""
    for line in process.stdout:
        printed += line
        if re.search(pattern, line):
            return printed
    raise AssertionError(f"It ended without saying {pattern!r}:\n{printed}")


@contextmanager
def serving(code, database, token, prelude="", **settings):
    """An HTTP client of that code's server, as the admin who holds `token`."""
    with start(code, database, prelude, admin_token=token, log_level="warning", **settings) as process:
        try:
            url = read_until(process, "running at").split()[-1]
            headers = {"Authorization": f"Bearer {token}"}
            with httpx.Client(base_url=url, headers=headers, timeout=120, trust_env=False) as http:
                yield http
        finally:
            process.kill()
