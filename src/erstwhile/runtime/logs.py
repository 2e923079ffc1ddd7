"""Finds the line in Neo4j's logs that explains a failure."""

import json
from contextlib import suppress
from pathlib import Path


def why_it_stopped(console_log: Path) -> str:
    return _cause_in(_read(console_log))


def why_a_database_failed(debug_log: Path) -> str | None:
    """Explain the last error of a server that kept running, which only the debug log records."""
    lines = _read(debug_log).splitlines()
    for number in reversed(range(len(lines))):
        if '"level":"ERROR"' in lines[number]:  # Later releases log in JSON.
            with suppress(ValueError):
                entry = json.loads(lines[number])
                return _cause_in(f"ERROR {entry.get('message')}\n{entry.get('stacktrace', '')}")
        if " ERROR " in lines[number]:
            return _cause_in("\n".join(lines[number:]))
    return None


def _read(log: Path) -> str:
    return log.read_text(encoding="utf-8", errors="replace") if log.exists() else ""


def _cause_in(log: str) -> str:
    lines = [line.strip() for line in log.splitlines() if line.strip() and not line.startswith(("WARNING", "\t"))]
    if causes := [line for line in lines if line.startswith("Caused by: ")]:
        return causes[-1].removeprefix("Caused by: ")
    if errors := [line.partition("ERROR ")[2] for line in lines if "ERROR " in line]:
        return errors[-1].strip()
    return ". ".join(line.rstrip(".") for line in lines[-2:]) or "it printed nothing"
