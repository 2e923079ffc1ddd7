"""What a fault run observed, and the promises that it is held to. Nothing here does I/O."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

SLOWEST_REFUSAL_SECONDS = 10


@dataclass
class Commit:
    """It asserts `pairs` facts of `left` and as many of `right` about `subject`, and gives its tag as the reason."""

    subject: str
    pairs: int
    not_before: str
    """The latest stamp that had been acknowledged to anyone when it was first sent."""
    stamp: str | None = None
    attempts: int = 0


@dataclass
class Observed:
    commits: dict[str, Commit] = field(default_factory=dict)
    counts: list[tuple[str, int, int, int]] = field(default_factory=list)
    """Each read of a subject: the pairs acknowledged before it began, and the `left` and `right` that it found."""
    answers: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    """By asOf and subject, each answer that was given."""
    log: list[dict] = field(default_factory=list)
    final: dict[str, tuple[int, int]] = field(default_factory=dict)
    streams: dict[str, list[str]] = field(default_factory=dict)
    probes: list[tuple[int, float]] = field(default_factory=list)
    """The status and the seconds of each request that was made while the database was dead."""
    refused_for_room: int = 0
    """Writes that got 507."""
    surprises: list[str] = field(default_factory=list)
    check: tuple[int, str] = (-1, "It was not run.")
    faults: Counter = field(default_factory=Counter)
    recoveries: list[float] = field(default_factory=list)
    seconds: float = 0


def violations(seen: Observed) -> list[tuple[str, str]]:
    """Each broken promise, with an instance."""
    return [found for check in (_commits, _reads, _order, _streams, _service) for found in check(seen)]


def _commits(seen: Observed) -> Iterator[tuple[str, str]]:
    stamps, asserted, expected = defaultdict(set), Counter(), Counter()
    for change in seen.log:
        stamps[change["reason"]].add(change["recordedAt"])
        if change["kind"] == "ASSERTED":
            asserted[change["reason"]] += 1
    for tag, commit in seen.commits.items():
        expected[commit.subject] += commit.pairs
        if commit.stamp not in stamps[tag]:
            yield "lost", f"{tag} was acknowledged at {commit.stamp}, and the log has it at {sorted(stamps[tag])}"
        elif len(stamps[tag]) > 1:
            yield "twice", f"{tag} is in the log at {sorted(stamps[tag])}"
        elif asserted[tag] != 2 * commit.pairs + 1:  # The one more is on a timeline that all clients share.
            yield "half", f"{tag} asserted {2 * commit.pairs + 1} facts, and the log has {asserted[tag]}"
    for subject, pairs in expected.items():
        if (found := seen.final.get(subject, (0, 0))) != (pairs, pairs):
            yield "twice" if min(found) > pairs else "lost", f"{subject} should have {pairs} pairs, and has {found}"


def _reads(seen: Observed) -> Iterator[tuple[str, str]]:
    for subject, acknowledged, left, right in seen.counts:
        if left != right:
            yield "half", f"a read of {subject} found {left} left and {right} right"
        elif left < acknowledged:
            yield "lost", f"a read of {subject} found {left} pairs, after {acknowledged} were acknowledged"
    for (as_of, subject), answers in seen.answers.items():
        if len(set(answers)) > 1:
            yield "past", f"{subject} as of {as_of} had {len(set(answers))} different answers"


def _order(seen: Observed) -> Iterator[tuple[str, str]]:
    for tag, commit in seen.commits.items():
        if commit.stamp and commit.stamp <= commit.not_before:
            yield "order", f"{tag} is stamped {commit.stamp}, but was sent after {commit.not_before} was acknowledged"
    for one, then in pairwise(seen.log):
        same_commit = one["reason"] == then["reason"]
        if then["recordedAt"] < one["recordedAt"] or (then["recordedAt"] == one["recordedAt"] and not same_commit):
            yield "order", f"{then['reason']} at {then['recordedAt']} follows {one['reason']} at {one['recordedAt']}"


def _streams(seen: Observed) -> Iterator[tuple[str, str]]:
    cursors = [change["cursor"] for change in seen.log]
    for name, got in seen.streams.items():
        if got != cursors:
            missed, repeated = len(set(cursors) - set(got)), len(got) - len(set(got))
            yield "stream", f"{name} got {len(got)} of {len(cursors)} changes: {missed} missed, {repeated} repeated"


def _service(seen: Observed) -> Iterator[tuple[str, str]]:
    for status, seconds in seen.probes:
        if status != 503 or seconds > SLOWEST_REFUSAL_SECONDS:
            yield "outage", f"with the database dead, a request got {status} after {seconds:.1f} s"
    yield from (("surprise", each) for each in seen.surprises)
    if seen.check[0] != 0:
        yield "check", seen.check[1]
