"""The scenarios that are kept beside the repository, against a live server."""

import subprocess
import sys


def test_every_scenario_passes(shared, server):
    run = subprocess.run(
        [sys.executable, shared / "acceptance/run", server], capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stdout + run.stderr
