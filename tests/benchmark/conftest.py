import shlex

import pytest
from click.testing import CliRunner

from erstwhile.cli.main import main


@pytest.fixture(scope="session")
def bench(server):
    def run(flags="", code=0, env=None):
        words = ["bench", "temporal", "--url", server, "--pause", "0", *shlex.split(flags)]
        result = CliRunner().invoke(main, words, env=env, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run
