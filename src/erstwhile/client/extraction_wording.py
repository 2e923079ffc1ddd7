"""Documents, and what was extracted from them, in words."""

from erstwhile.client.extracting import Extraction, Ingested, ProposedStatement
from erstwhile.client.wire import instant_text
from erstwhile.client.wording import describe_quote, describe_value, one_line
from erstwhile.domain.errors import counted

SHOWN = 25

_DRY_RUN = {"created": "Would create", "updated": "Would update"}


def describe_ingested(document: Ingested) -> list[str]:
    done = (document.dry_run and _DRY_RUN.get(document.status)) or document.status.capitalize()
    about = [
        document.title and describe_value(document.title, 80),
        counted(document.characters, "character"),
        f"occurred {instant_text(document.occurred_at)}" if document.occurred_at else "undated",
        document.proposal and f"waiting in the proposal {document.proposal}",
    ]
    head = f"{done} {one_line(document.source)}: {', '.join(filter(None, about))}"
    return [head, *(f"  {one_line(note)}" for note in document.notes)]


def describe_statement(statement: ProposedStatement) -> list[str]:
    evidence = [statement.source and one_line(statement.source), statement.quote and describe_quote(statement.quote)]
    return [
        f"{statement.number}. {one_line(statement.summary)}",
        *([f"   {', '.join(filter(None, evidence))}"] if any(evidence) else []),
        *(f"   Check: {one_line(doubt.message)}" for doubt in statement.doubts),
    ]


def describe_extraction(extraction: Extraction) -> list[str]:
    refused, doubtful = extraction.user_errors, extraction.doubtful
    lines = [
        f"{one_line(', '.join(extraction.sources), 120)}: {counted(extraction.statement_count, 'finding')} passed, "
        f"{len(doubtful):,} of them with doubts; {len(refused):,} refused."
    ]
    for error in refused[:SHOWN]:
        _, reading, _, place = error.field or []
        whose = f" of {one_line(extraction.sources[int(reading)])}" if len(extraction.sources) > 1 else ""
        lines.append(f"Refused finding {int(place) + 1}{whose}: {one_line(error.message)}")
    lines += [line for each in doubtful[:SHOWN] for line in describe_statement(each)]
    if max(len(refused), len(doubtful)) > SHOWN:
        lines.append(f"These are the first {SHOWN}. The rest are in `rejections`, and among the proposal's statements.")
    if commit := extraction.commit:
        lines.append(f"Recorded {counted(commit.change_count or 0, 'change')} at {instant_text(commit.recorded_at)}.")
    if proposal := extraction.proposal:
        why = "What would end or correct a fact on record" if extraction.applied else "Not recorded yet: it"
        lines.append(f"{why} waits for a writer to accept the proposal {proposal.key}.")
    return lines if commit or proposal else [*lines, "Nothing changed."]
