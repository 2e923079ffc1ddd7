"""Every example in the README and the docs runs, in page order, in a fresh workspace that holds the demo.

Examples that need a server of their own, an installation or someone else's system are fenced as `sh` or `text`.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from graphql import OperationDefinitionNode, OperationType, parse, validate

from erstwhile.api.schema.build import schema
from erstwhile.cli.main import COMMANDS, main
from erstwhile.client import Client
from erstwhile.demo import load_demo
from erstwhile.service.modelling.sdl import read_model
from tests.support.typed import typed_side

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# Cypher examples are run by the tests of their own subjects, which know the right answers.
EXAMPLE = re.compile(r"^```(graphql|python|console)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def text_of(page):
    return page.read_text(encoding="utf-8")


def run_graphql(graph, text):
    document = parse(text)
    operation = document.definitions[0]
    if text.startswith("# /typed/graphql"):
        graph = typed_side(graph)
    if not isinstance(operation, OperationDefinitionNode):
        read_model(text)
    elif operation.operation is OperationType.SUBSCRIPTION or operation.variable_definitions:
        assert validate(schema._schema, document) == []
    else:
        data = graph.query(text)
        assert not [each["userErrors"] for each in data.values() if isinstance(each, dict) and each.get("userErrors")]


def run_console(text):
    for line in re.findall(r"^\$ (.*)", text.replace("\\\n", " "), re.MULTILINE):
        program, *arguments = shlex.split(line, comments=True)
        assert program == "erstwhile", line
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert result.exit_code == 0, f"{line}\n{result.output}"


@pytest.mark.parametrize("page", [each for each in PAGES if EXAMPLE.search(text_of(each))], ids=lambda page: page.name)
def test_the_examples_run(page, server, graph, tmp_path, monkeypatch):
    with Client(server, workspace=graph.name) as client:
        load_demo(client)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ERSTWHILE_URL", server)
    monkeypatch.setenv("ERSTWHILE_WORKSPACE", graph.name)
    program = []
    for language, text in EXAMPLE.findall(text_of(page)):
        # Other workspaces that a page names must be as fresh as its own.
        text = re.sub(r"--workspace (\S+)", rf"--workspace \1-{graph.name}", text)
        if language == "graphql":
            run_graphql(graph, text)
        elif language == "console":
            run_console(text)
        else:
            program.append(text)
    if program:
        run = subprocess.run([sys.executable, "-c", "\n".join(program)], env=os.environ, capture_output=True, text=True)
        assert run.returncode == 0, run.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(linked), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}, anchor


def test_the_readme_lists_every_page_and_the_docs_every_command():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of(PAGES[0])] == []
    docs = "\n".join(map(text_of, PAGES))
    assert [name for name in COMMANDS if not re.search(rf"(erstwhile |`){name}\b", docs)] == []
