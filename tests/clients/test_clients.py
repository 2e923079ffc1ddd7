"""Runs each of this folder's Node tests against the live server. Install them with `npm ci --prefix tests/clients`."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def node():
    program = shutil.which("node")
    if not program or not (HERE / "node_modules").is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Node and `npm ci --prefix tests/clients`")
    return program


@pytest.mark.parametrize("name", sorted(path.name for path in HERE.glob("*.test.js")))
def test_a_real_client(node, server, name, request):
    if name == "contract.test.js":
        request.getfixturevalue("shared")
    command = [node, "--test-reporter=spec", name]
    environment = os.environ | {"ERSTWHILE_URL": server}
    run = subprocess.run(command, cwd=HERE, env=environment, capture_output=True, encoding="utf-8", timeout=180)
    assert run.returncode == 0, run.stdout + run.stderr
