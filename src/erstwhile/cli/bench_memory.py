"""`erstwhile bench memory`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from erstwhile.cli.chat import CHAT_OPTIONS, Chat, chat_options, given_flags
from erstwhile.cli.options import Failure, Target, json_option, plain_errors, target_options

if TYPE_CHECKING:
    from erstwhile.benchmark.memory.datasets import Conversation
    from erstwhile.benchmark.memory.run import Result


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--hits", type=click.IntRange(1, 200), metavar="K", default=10, help="For a question.  [default: 10]")
@click.option("--sample", type=click.IntRange(min=1), metavar="N", help="Ask N questions, spread over the file.")
@click.option("--keep", is_flag=True, help="Keep the scratch workspaces.")
@click.option("--chat", "answers", is_flag=True, help="Have a model answer from the hits, with and without dates.")
@chat_options
@click.option("--judge", metavar="NAME", help="A model there that marks the answers.  [default: token F1 from 0.5]")
@json_option
@target_options
def memory(
    target: Target,
    file: Path,
    hits: int,
    sample: int | None,
    keep: bool,
    answers: bool,
    chat: Chat,
    judge: str | None,
    as_json: bool,
) -> None:
    """Score search on long conversations: FILE is LoCoMo or LongMemEval as published, gzip or not.

    Reports how many of the turns that hold each answer are among the hits.
    """
    from erstwhile.benchmark.memory.answering import Answerer
    from erstwhile.benchmark.memory.datasets import read_dataset
    from erstwhile.benchmark.memory.run import results_of
    from erstwhile.benchmark.telling import Deployment
    from erstwhile.cli.output import remark

    given, answerer = given_flags(), None
    if "workspace" in given:
        raise click.UsageError("The benchmark makes scratch workspaces of its own: leave --workspace out.")
    if answers or judge or given.keys() & set(CHAT_OPTIONS):
        answerer = Answerer(chat.model("Answering"), chat.model("--judge", name=judge) if judge else None)
    with plain_errors():
        name, conversations = read_dataset(file)
    if not (conversations := _sampled(conversations, sample)):
        raise Failure(f"{file} has no question with an answer.")
    results: list[Result] = []
    with target.server() as url:
        try:
            for result in results_of(Deployment(url, target.token, keep, say=remark), conversations, hits, answerer):
                results.append(result)
        finally:  # Answers cost time and money: show those in hand, however the run ends.
            planned = sum(len(each.questions) for each in conversations)
            about = {"dataset": name, "hits": hits, "model": answerer and chat.name, "judge": judge}
            if results:
                _report(results, about | {"complete": len(results) == planned}, as_json)
            if len(results) < planned:
                remark(f"Stopped after {len(results):,} of {planned:,} questions.")


def _sampled(conversations: list["Conversation"], sample: int | None) -> list["Conversation"]:
    from erstwhile.benchmark.questions import spread

    chosen = set(spread([question for each in conversations for question in each.questions], sample))
    kept = (each._replace(questions=[one for one in each.questions if one in chosen]) for each in conversations)
    return [each for each in kept if each.questions]


def _report(results: list["Result"], about: dict[str, Any], as_json: bool) -> None:
    from erstwhile.benchmark.memory.run import comparison_of, describe
    from erstwhile.benchmark.report import comparison_lines
    from erstwhile.cli import output

    def percent(share: float | None) -> str:
        return "-" if share is None else f"{100 * share:.1f}"

    described = describe(results)
    if as_json:
        output.print_json(about | described)
        return
    scores = described["scores"]
    recalls = ([name, each["citing"], percent(each["recall"])] for name, each in scores.items())
    output.print_table(["CATEGORY", "QUESTIONS", f"RECALL@{about['hits']}"], recalls)
    if described["comparison"]:
        marks = ("right", "wrong", "failed", "truncated")
        rows = (
            [name, run, percent(answers["f1"]), *map(answers.get, marks)]
            for name, each in scores.items()
            for run, answers in each["answers"].items()
        )
        click.echo()
        output.print_table(["CATEGORY", "RUN", "F1", *map(str.upper, marks)], rows)
        output.print_lines(["", comparison_lines(comparison_of(results))[0]])
