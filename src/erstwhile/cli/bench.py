"""`erstwhile bench`."""

from collections.abc import Sequence
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from erstwhile.cli.options import FAILED, Failure, Pair, Target, json_option, plain_errors, target_options

if TYPE_CHECKING:
    from erstwhile.benchmark.chat import Agent, ChatRun
    from erstwhile.benchmark.questions import Question
    from erstwhile.benchmark.telling import Deployment, Variant

CONFIGURATIONS = ("declared", "undeclared", "suggested")
LEDGER_ONLY = ("configurations", "opaque_names", "accept_last")
CHAT_ONLY = ("no_dates", "chat_url", "model", "api_key", "parameters", "max_turns", "max_result", "traces")


@click.group()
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
@click.option("--chat", is_flag=True, help="Put the questions in words to a model that has the MCP tools.")
@click.option("--no-dates", is_flag=True, help="Ask each again with no occurredAt in the evidence, and compare.")
@click.option("--chat-url", metavar="URL", help="An OpenAI-compatible endpoint, such as http://127.0.0.1:8080/v1.")
@click.option("--model", metavar="NAME", help="The model to ask there.")
@click.option("--api-key", metavar="KEY", envvar="ERSTWHILE_CHAT_API_KEY", help="Its key; or ERSTWHILE_CHAT_API_KEY.")
@click.option("--param", "parameters", type=Pair(), multiple=True, help="Set in each request; null leaves one out.")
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
    chat: bool,
    as_json: bool,
    **chat_options: Any,
) -> None:
    """Score a deployment on questions about time.

    Tells the story of a fictional company in three waves, in scratch workspaces, then asks what was true when, and
    what was on record when. Exits with 1 if the declared or the suggested configuration gets an answer wrong.
    """
    from erstwhile.benchmark.telling import Deployment, Variant
    from erstwhile.cli.output import remark

    _check_flags(chat)
    sheet = _chosen(only, sample)
    no_dates = chat_options.pop("no_dates")
    agent = _agent(**chat_options) if chat else None
    with target.server() as url:
        deployment = Deployment(url, target.token, keep, pause, remark)
        if agent:
            _chat(deployment, agent, sheet, no_dates, as_json)
        else:
            variant = Variant(opaque_names=opaque_names, accept_last=accept_last)
            _ledger(deployment, list(dict.fromkeys(configurations or CONFIGURATIONS)), variant, sheet, as_json)


def _check_flags(chat: bool) -> None:
    context = click.get_current_context()
    given = {
        parameter.name: parameter.opts[-1]
        for parameter in context.command.params
        if context.get_parameter_source(parameter.name or "") is ParameterSource.COMMANDLINE
    }
    if "workspace" in given:
        raise click.UsageError("The benchmark makes scratch workspaces of its own: leave --workspace out.")
    if chat and (stray := [given[name] for name in LEDGER_ONLY if name in given]):
        raise click.UsageError(f"--chat always runs with the story's own predicates, declared: leave {stray[0]} out.")
    if chat and not (context.params["chat_url"] and context.params["model"]):
        raise click.UsageError("--chat needs --chat-url and --model.")
    if not chat and (stray := [given[name] for name in CHAT_ONLY if name in given]):
        raise click.UsageError(f"{stray[0]} needs --chat.")


def _chosen(only: Sequence[str], sample: int | None) -> list["Question"]:
    from erstwhile.benchmark.sheet import CASES, SHEET

    if unknown := [name for name in only if not any(name in (each.id, each.case) for each in SHEET)]:
        raise click.UsageError(
            f"{unknown[0]!r} is neither a question, such as {SHEET[0].id}, nor a case: {', '.join(CASES)}."
        )
    sheet = [each for each in SHEET if not only or each.id in only or each.case in only]
    size = min(sample or len(sheet), len(sheet))
    return [sheet[number * len(sheet) // size] for number in range(size)]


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


def _agent(
    chat_url: str,
    model: str,
    api_key: str | None,
    parameters: Sequence[tuple[str, Any]],
    max_turns: int,
    max_result: int | None,
    traces: Path | None,
) -> "Agent":
    from erstwhile.benchmark.chat import Agent
    from erstwhile.llm.chat import ChatModel

    with plain_errors():
        asked = ChatModel(chat_url, model, api_key, dict(parameters))
    traces = traces or Path("erstwhile-traces", f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}")
    try:
        traces.mkdir(parents=True, exist_ok=True)
        if any(traces.iterdir()):
            raise click.UsageError(f"{traces} is not empty. Give --traces a new folder, so that no trace is lost.")
    except OSError as error:
        raise Failure(f"Traces cannot be kept in {traces}: {error.strerror}.") from error
    return Agent(asked, traces, max_turns, max_result)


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
