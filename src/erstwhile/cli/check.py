"""`erstwhile check`."""

import json
from typing import Any

import click

from erstwhile.cli.options import FAILED, UNAVAILABLE, Failure, Target, json_option, target_options
from erstwhile.cli.progress import http_failure, json_lines, progress_bar


@click.command()
@json_option
@target_options
def check(target: Target, as_json: bool) -> None:
    """Verify that a workspace's record is sound.

    Prints each problem, and exits with 1 if there is any. Others may go on writing meanwhile. With --json, each
    problem and then the result is a line of JSON.
    """
    from erstwhile.client.wording import one_line

    result = None
    with (
        target.connect(timeout=None) as client,
        client.http.stream("GET", "check") as answer,
        progress_bar(hidden=as_json) as show,
    ):
        if not answer.is_success:
            raise http_failure(answer)
        for message in json_lines(answer):
            match message:
                case {"progress": counts}:
                    show("Checking", sum(counts.values()), None)
                case {"problem": problem}:
                    told = one_line("{rule}  {row}: {message}".format(**problem))
                    click.echo(json.dumps(message) if as_json else told)
                case {"errors": [error, *_]}:
                    is_away = error["extensions"]["code"] == "UNAVAILABLE"
                    raise Failure(f"The check did not finish. {error['message']}", UNAVAILABLE if is_away else FAILED)
                case {"result": result}:
                    pass
    if result is None:
        raise Failure("The check did not finish: the server's answer broke off.", UNAVAILABLE)
    click.echo(json.dumps({"result": result}) if as_json else _verdict(result))
    if result["problems"]:
        raise SystemExit(FAILED)


def _verdict(result: dict[str, Any]) -> str:
    found, checked = result["problems"], result["checked"]
    state = f"has {found:,} problem{'s' * (found != 1)}" if found else "is sound"
    when = f" as of {result['head']}" if result["head"] else ""
    read = f"versions of facts {checked['factVersions']:,}, statements {checked['statements']:,}"
    return f'The workspace "{result["workspace"]}" {state}{when} ({read}, changes {checked["changes"]:,}).'
