"""`erstwhile bench`."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from erstwhile.cli.bench_memory import memory
from erstwhile.cli.chat import CHAT_OPTIONS, Chat, chat_options, given_flags
from erstwhile.cli.options import FAILED, Failure, Target, json_option, target_options

if TYPE_CHECKING:
    from erstwhile.benchmark.chat import Agent, ChatRun
    from erstwhile.benchmark.questions import Question
    from erstwhile.benchmark.telling import Deployment, Variant
    from erstwhile.llm.chat import ChatModel

CONFIGURATIONS = ("declared", "undeclared", "suggested")
LEDGER_ONLY = ("configurations", "opaque_names", "accept_last")
CHAT_ONLY = ("no_dates", "max_turns", "max_result", "traces")


@click.group(commands=[memory])
def bench() -> None:
    """Measure a deployment."""


@bench.command()
@click.option(
    "--configuration",
    "configurations",
    type=click.Choice(CONFIGURATIONS),
    multiple=True,
    help="Run only this one; may be repeated.  [default: all three]",
)
@click.option("--opaque-names", is_flag=True, help="Call the predicates p1, p2 and so on.")
@click.option("--accept-last", is_flag=True, help="Accept suggestions after the last wave only.")
@click.option("--only", metavar="ID", multiple=True, help="Ask only this question or case; may be repeated.")
@click.option("--sample", type=click.IntRange(min=1), metavar="N", help="Ask N questions, spread over the sheet.")
@click.option(
    "--pause", type=click.IntRange(0, 3600), metavar="SECONDS", default=2, help="Between waves.  [default: 2]"
)
@click.option("--keep", is_flag=True, help="Keep the scratch workspaces.")
@click.option("--chat", "interview", is_flag=True, help="Put the questions in words to a model that has the MCP tools.")
@click.option("--no-dates", is_flag=True, help="Ask each again with no occurredAt in the evidence, and compare.")
@click.option("--from-documents", is_flag=True, help="Give only the story's prose, and have a model extract the facts.")
@chat_options
@click.option("--max-turns", type=click.IntRange(min=2), metavar="N", default=8, help="For a question.  [default: 8]")
@click.option("--max-result", type=click.IntRange(min=1), metavar="CHARS", help="Cut a tool's result at this length.")
@click.option(
    "--traces",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where conversations are kept.  [default: ./erstwhile-traces/TIME]",
)
@json_option
@target_options
def temporal(
    target: Target,
    configurations: tuple[str, ...],
    opaque_names: bool,
    accept_last: bool,
    only: tuple[str, ...],
    sample: int | None,
    pause: int,
    keep: bool,
    interview: bool,
    from_documents: bool,
    chat: Chat,
    no_dates: bool,
    as_json: bool,
    **agent_options: Any,
) -> None:
    """Score a deployment on questions about time.

    Tells the story of a fictional company in three waves, in scratch workspaces, then asks what was true when, and
    what was on record when. Exits with 1 if the declared or the suggested configuration gets an answer wrong.
    """
    from erstwhile.benchmark.telling import Deployment, Variant
    from erstwhile.cli.output import remark
    from erstwhile.extraction.reader import PARAMETERS

    _check_flags("--chat" if interview else "--from-documents" if from_documents else None)
    sheet = _chosen(only, sample)
    agent = _agent(chat.model("--chat"), **agent_options) if interview else None
    reader = chat.model("--from-documents", PARAMETERS) if from_documents else None
    with target.server() as url:
        deployment = Deployment(url, target.token, keep, pause, remark)
        if agent:
            _chat(deployment, agent, sheet, no_dates, as_json)
        elif reader:
            _from_documents(deployment, reader, sheet, as_json)
        else:
            variant = Variant(opaque_names=opaque_names, accept_last=accept_last)
            _ledger(deployment, list(dict.fromkeys(configurations or CONFIGURATIONS)), variant, sheet, as_json)


def _check_flags(mode: str | None) -> None:
    given = given_flags()
    if "workspace" in given:
        raise click.UsageError("The benchmark makes scratch workspaces of its own: leave --workspace out.")
    if "interview" in given and "from_documents" in given:
        raise click.UsageError("Give --chat or --from-documents, not both.")
    if mode and (stray := [given[name] for name in LEDGER_ONLY if name in given]):
        raise click.UsageError(f"{mode} always runs with the story's own predicates, declared: leave {stray[0]} out.")
    if mode != "--chat" and (stray := [given[name] for name in CHAT_ONLY if name in given]):
        raise click.UsageError(f"{stray[0]} needs --chat.")
    if not mode and (stray := [given[name] for name in CHAT_OPTIONS if name in given]):
        raise click.UsageError(f"{stray[0]} needs --chat or --from-documents.")


def _chosen(only: Sequence[str], sample: int | None) -> list["Question"]:
    from erstwhile.benchmark.questions import spread
    from erstwhile.benchmark.sheet import CASES, SHEET

    if unknown := [name for name in only if not any(name in (each.id, each.case) for each in SHEET)]:
        raise click.UsageError(
            f"{unknown[0]!r} is neither a question, such as {SHEET[0].id}, nor a case: {', '.join(CASES)}."
        )
    return spread([each for each in SHEET if not only or each.id in only or each.case in only], sample)


def _ledger(
    deployment: "Deployment", names: list[str], variant: "Variant", sheet: list["Question"], as_json: bool
) -> None:
    from erstwhile.benchmark import report
    from erstwhile.benchmark.ledger import run_ledger
    from erstwhile.benchmark.telling import Configuration
    from erstwhile.cli import output

    runs = {}
    for name in names:
        output.remark(f"Running the {name} configuration…")
        runs[name] = run_ledger(deployment, Configuration(name), variant, sheet)
    # With nothing declared, nothing succeeds anything: those misses are by design.
    misses = {name: report.miss_lines(run.results) for name, run in runs.items() if name != Configuration.UNDECLARED}
    if as_json:
        described = [report.describe_run(name, run.told, run.results) for name, run in runs.items()]
        output.print_json(
            {
                "mode": "ledger",
                "opaqueNames": variant.opaque_names,
                "acceptLast": variant.accept_last,
                "runs": described,
            }
        )
    else:
        results = {name: run.results for name, run in runs.items()}
        output.print_table(["CASE", *map(str.upper, results)], report.case_rows(results))
        click.echo()
        scores = ([name, *report.score_cells(each)] for name, each in results.items())
        output.print_table(["CONFIGURATION", *report.HEADINGS], scores)
        for name, lines in misses.items():
            output.print_lines(lines and ["", f"Missed in the {name} configuration:", *lines])
    if any(misses.values()):
        raise click.exceptions.Exit(FAILED)


def _from_documents(deployment: "Deployment", model: "ChatModel", sheet: list["Question"], as_json: bool) -> None:
    from erstwhile.benchmark import report
    from erstwhile.benchmark.ledger import put
    from erstwhile.benchmark.prose import tell_in_prose
    from erstwhile.cli import output
    from erstwhile.extraction.reader import ModelReader

    with deployment.scratch("documents") as client:
        told, extracted = tell_in_prose(deployment, client, ModelReader(model))
        results = [put(client, told, question) for question in sheet]
    if as_json:
        run = report.describe_run("documents", told, results) | asdict(extracted)
        output.print_json({"mode": "documents", "model": model.name, "parameters": model.parameters, "runs": [run]})
    else:
        counts = [extracted.passed, extracted.doubtful, len(extracted.rejections), len(extracted.unread)]
        headings = ["MODEL", *report.HEADINGS, "FINDINGS", "DOUBTFUL", "REJECTIONS", "UNREAD"]
        output.print_table(headings, [[model.name, *report.score_cells(results), *counts]])
    for source, why in extracted.unread.items():
        output.remark(f"{source} was not read, so the answers that rest on it are missed. {why}")


def _agent(model: "ChatModel", max_turns: int, max_result: int | None, traces: Path | None) -> "Agent":
    from erstwhile.benchmark.chat import Agent

    traces = traces or Path("erstwhile-traces", f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}")
    try:
        traces.mkdir(parents=True, exist_ok=True)
        if any(traces.iterdir()):
            raise click.UsageError(f"{traces} is not empty. Give --traces a new folder, so that no trace is lost.")
    except OSError as error:
        raise Failure(f"Traces cannot be kept in {traces}: {error.strerror}.") from error
    return Agent(model, traces, max_turns, max_result)


def _chat(deployment: "Deployment", agent: "Agent", sheet: list["Question"], no_dates: bool, as_json: bool) -> None:
    import asyncio

    from erstwhile.benchmark.chat import ChatRun, interview
    from erstwhile.benchmark.telling import Configuration, Variant, tell

    with ExitStack() as workspaces:
        runs = []
        for label in ("dates", "no-dates") if no_dates else ("dates",):
            client = workspaces.enter_context(deployment.scratch(label))
            told = tell(deployment, client, Configuration.DECLARED, Variant(no_dates=label == "no-dates"))
            runs.append(ChatRun(label, told))
        try:
            asyncio.run(interview(deployment, agent, runs, sheet))
        finally:  # Answers cost time and money: show those in hand, however the run ends.
            if runs[0].results:
                _report_chat(agent, runs, len(sheet), as_json)


def _report_chat(agent: "Agent", runs: list["ChatRun"], planned: int, as_json: bool) -> None:
    from erstwhile.benchmark import report
    from erstwhile.benchmark.scoring import compare
    from erstwhile.cli import output
    from erstwhile.client.wire import dumps

    comparison = compare(runs[1].results, runs[0].results) if len(runs) == 2 else None
    complete = len(runs[-1].results) == planned
    described = {
        "mode": "chat",
        "model": agent.model.name,
        "parameters": agent.model.parameters,
        "maxTurns": agent.max_turns,
        "maxResult": agent.max_result,
        "complete": complete,
        "runs": [report.describe_run(run.label, run.told, run.results) for run in runs],
        "comparison": comparison and report.describe_comparison(comparison),
    }
    (agent.traces / "report.json").write_text(dumps(described, "  ") + "\n", encoding="utf-8")
    if as_json:
        output.print_json(described)
    else:
        scores = ([agent.model.name, run.label, *report.chat_cells(run.results)] for run in runs)
        output.print_table(["MODEL", "RUN", *report.CHAT_HEADINGS], scores)
        if comparison:
            output.print_lines(["", *report.comparison_lines(comparison)])
    if not complete:
        output.remark(f"Stopped after {len(runs[-1].results)} of {planned} questions.")
    output.remark(f"The traces are in {agent.traces}.")
