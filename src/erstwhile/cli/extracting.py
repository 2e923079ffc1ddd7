"""`erstwhile ingest --extract`: a model reads each document, and the server checks what it found."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any

import click

from erstwhile.cli.options import Failure
from erstwhile.cli.output import print_lines, remark
from erstwhile.client import Client, Extraction, Ingested, Refused, wording
from erstwhile.client.extraction_wording import describe_extraction
from erstwhile.domain.errors import counted
from erstwhile.extraction.reader import ModelReader, Notes
from erstwhile.llm.chat import ChatModel
from erstwhile.llm.errors import FailedRequest, ModelError
from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.settings import load_settings

FINDINGS_IN_A_PROPOSAL = 3_000
"""Each may bring two new entities, and a proposal holds 10,000 edits."""
_RESUME = "Run the same command again to go on: what the model has answered is kept."

Readings = dict[str, list[Any]]


class Run:
    def __init__(
        self, client: Client, model: ChatModel, at_once: int, max_chars: int | None, reason: str | None, apply: bool
    ) -> None:
        self._client, self._max_chars, self._apply = client, max_chars, apply
        self._reason = reason or f"Extracted by {model.name}"
        self._notes = _notes_of(client.workspace)
        self._reader = ModelReader(model, self._notes, at_once)
        self._characters = self._characters_read = 0
        self.failures: list[dict[str, str]] = []

    def extract(self, documents: Sequence[Ingested]) -> list[Extraction]:
        """Oldest first. What is applied is on record before the next document is read, which may then correct it."""
        ordered = sorted(documents, key=lambda each: (each.occurred_at is None, each.occurred_at))
        self._characters = sum(each.characters for each in ordered)
        keys = [each.source for each in ordered]
        done = []
        try:
            for group in [[key] for key in keys] if self._apply else [keys]:
                for readings in _in_proposals(self._read(group)):
                    try:
                        done.append(self._client.extract(readings, apply=self._apply, reason=self._reason))
                    except Refused as refusal:
                        for source in readings:
                            self._fail(source, refusal)
        except (ModelError, KeyboardInterrupt):
            if self._characters_read:
                remark(_RESUME)
            raise
        if self.failures:
            remark(_RESUME)
        else:
            self._notes.discard()
        return done

    def _read(self, sources: Sequence[str]) -> Readings:
        """Only those read in full: half a reading would withdraw what the other half said before."""
        briefs = [(key, each) for key in sources for each in self._client.briefs(key, max_chars=self._max_chars)]

        def tell(place: int, result: list[Any] | FailedRequest) -> None:
            source, brief = briefs[place]
            self._characters_read += brief.end - brief.start
            told = counted(len(result), "finding") if isinstance(result, list) else "failed"
            remark(f"{self._characters_read / self._characters:4.0%} {wording.one_line(source)}: {told}")

        readings: Readings = defaultdict(list)
        failed: dict[str, FailedRequest] = {}
        for (source, _), result in zip(briefs, self._reader.read([each for _, each in briefs], tell), strict=True):
            if isinstance(result, list):
                readings[source] += result
            elif failed.setdefault(source, result) is result:
                self._fail(source, result)
        return {source: findings for source, findings in readings.items() if source not in failed}

    def _fail(self, source: str, error: Exception) -> None:
        self.failures.append({"source": source, "message": str(error)})
        remark(wording.one_line(f"Nothing was extracted from {source}: {error}"))


def print_extraction(extraction: Extraction) -> None:
    print_lines(["", *describe_extraction(extraction)])
    if extraction.proposal:
        click.echo(f"Review it with: erstwhile proposal show {extraction.proposal.key}")


def _in_proposals(readings: Readings) -> Iterator[Readings]:
    part: Readings = {}
    size = 0
    for source, findings in readings.items():
        if part and size + len(findings) >= FINDINGS_IN_A_PROPOSAL:
            yield part
            part, size = {}, 0
        part[source], size = findings, size + len(findings) + 1
    if part:
        yield part


def _notes_of(workspace: str) -> Notes:
    """Not by the server's address, which for a private server is new each time."""
    try:
        folder = load_settings().cache_dir / "extraction" / sha256(workspace.encode()).hexdigest()[:16]
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except (StartupError, OSError) as error:
        raise Failure(f"The model's answers cannot be kept in ERSTWHILE_CACHE_DIR: {error}") from None
    return Notes(folder)
