"""The chat run: each question is put in words to a model that has the MCP tools."""

import json
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import mcp
from mcp.shared.exceptions import MCPError
from mcp.types import TextContent

from erstwhile.benchmark.questions import Question
from erstwhile.benchmark.replies import read_reply
from erstwhile.benchmark.report import describe_result
from erstwhile.benchmark.scoring import Mark, Result, marked
from erstwhile.benchmark.telling import Deployment, Told
from erstwhile.client.wire import dumps
from erstwhile.llm.chat import ChatModel, Function
from erstwhile.llm.errors import CutShort, FailedRequest
from erstwhile.mcp.server import create_server

TASK = """\
Answer the question from the knowledge graph, using the tools. End with one line, "ANSWER: " and then only the names, \
numbers or dates (as YYYY-MM-DD, or as much of that as is known) that answer it, separated by semicolons. Write \
"ANSWER: none" if nothing does, and "ANSWER: unknown" for a date that is not known."""
LAST_TURN = "Use no more tools. Give your ANSWER line now to: {question}"


@dataclass(frozen=True)
class Agent:
    model: ChatModel
    traces: Path
    max_turns: int
    max_result: int | None = None
    """The characters of a tool's result that the model is shown."""


@dataclass(frozen=True)
class ChatRun:
    label: str
    told: Told
    results: list[Result] = field(default_factory=list)


async def interview(deployment: Deployment, agent: Agent, runs: Sequence[ChatRun], sheet: Sequence[Question]) -> None:
    """Fills in the runs' results, a question at a time, so that they can be compared even if this is cut short."""
    for number, question in enumerate(sheet, 1):
        for run in runs:
            result = await _put(deployment, agent, run, question)
            run.results.append(result)
            deployment.say(f"{number}/{len(sheet)} {run.label} {question.id}: {result.mark}")


async def _put(deployment: Deployment, agent: Agent, run: ChatRun, question: Question) -> Result:
    as_of = run.told.stamp_for(question)
    messages: list[dict[str, Any]] = []
    reply = failure = fatal = None
    async with AsyncExitStack() as stack:
        client = await stack.enter_async_context(deployment.async_client(run.told.workspace))
        # Read-only, so that no conversation can change the answers of the next.
        tools = await stack.enter_async_context(mcp.Client(create_server(client, read_only=True)))
        try:
            reply = await _converse(agent, tools, question.words.format(as_of=as_of), messages)
        except FailedRequest as error:
            failure = error
        except Exception as error:  # Raised in here, it would leave the SDK's task group as an ExceptionGroup.
            fatal = error
    if fatal:
        raise fatal
    if reply is None:
        result = Result(question, as_of, None, Mark.TRUNCATED if isinstance(failure, CutShort) else Mark.FAILED)
    else:
        result = marked(question, as_of, read_reply(question, reply), run.told.created)
    trace = {**describe_result(result), "model": agent.model.name, "error": failure and str(failure)}
    _keep({**trace, "messages": messages}, agent.traces / run.label / f"{question.id}.json")
    return result


async def _converse(agent: Agent, tools: mcp.Client, words: str, messages: list[dict[str, Any]]) -> str:
    declared = [
        {"type": "function", "function": {"name": t.name, "description": t.description, "parameters": t.input_schema}}
        for t in (await tools.list_tools()).tools
    ]
    messages += [{"role": "system", "content": f"{tools.instructions}\n\n{TASK}"}, {"role": "user", "content": words}]
    for turn in range(1, agent.max_turns + 1):
        last = turn == agent.max_turns
        if last:
            messages.append({"role": "user", "content": LAST_TURN.format(question=words)})
        # The company is invented, so an answer given before any look at the graph could only be a guess.
        message = await agent.model.complete(
            messages, tools=declared, tool_choice="none" if last else "required" if turn == 1 else "auto"
        )
        if last or not message.tool_calls:
            break
        calls = {call.id or f"call-{turn}-{n}": call.function for n, call in enumerate(message.tool_calls)}
        asked = [{"id": id, "type": "function", "function": _as_sent(function)} for id, function in calls.items()]
        messages.append({"role": "assistant", "content": message.content or "", "tool_calls": asked})
        for id, function in calls.items():
            text = _cut(await _call(tools, function), agent.max_result)
            messages.append({"role": "tool", "tool_call_id": id, "content": text})
    messages.append({"role": "assistant", "content": message.content or ""})
    return message.content or ""


def _arguments(function: Function) -> dict[str, Any] | None:
    """None unless they are one JSON object."""
    arguments = function.arguments or {}
    try:
        parsed = json.loads(arguments) if isinstance(arguments, str) else arguments
    except (ValueError, RecursionError):
        return None
    return parsed if isinstance(parsed, dict) else None


def _as_sent(function: Function) -> dict[str, str]:
    # Servers refuse a whole conversation for one call in it whose arguments are not JSON.
    return {"name": function.name, "arguments": json.dumps(_arguments(function) or {}, ensure_ascii=False)}


async def _call(tools: mcp.Client, function: Function) -> str:
    """The model's own mistakes are told to it, as a host would."""
    if (arguments := _arguments(function)) is None:
        return f"The arguments must be one JSON object, which this is not: {function.arguments}"
    try:
        result = await tools.call_tool(function.name, arguments)
    except MCPError as error:
        return str(error)
    return "\n".join(part.text for part in result.content if isinstance(part, TextContent))


def _cut(text: str, limit: int | None) -> str:
    return text if limit is None or len(text) <= limit else f"{text[:limit]}… (cut short)"


def _keep(trace: dict[str, Any], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dumps(trace, "  ") + "\n", encoding="utf-8", errors="backslashreplace")
