import json

from erstwhile.runtime.logs import why_a_database_failed, why_it_stopped

TRACE = """org.neo4j.Outer: failed
\tat org.neo4j.Somewhere
Caused by: org.neo4j.Middle: failed too
Caused by: java.io.IOException: No space left on device
\t... 12 more
"""
CAUSE = "java.io.IOException: No space left on device"


def test_the_innermost_cause_explains_a_failed_boot(tmp_path):
    log = tmp_path / "log"
    log.write_text(f"12:00 INFO  Starting...\n12:01 ERROR Failed to start\n{TRACE}12:02 INFO  Stopped.\n")
    assert why_it_stopped(log) == CAUSE


def test_the_last_error_explains_a_failed_database_in_either_format(tmp_path):
    log = tmp_path / "log"
    as_json = json.dumps({"level": "ERROR", "message": "Failed", "stacktrace": TRACE}, separators=(",", ":"))
    for last in (f"12:01 ERROR Failed\n{TRACE}", as_json):
        log.write_text(f"11:00 ERROR Earlier\nCaused by: something else\n{last}\n")
        assert why_a_database_failed(log) == CAUSE
