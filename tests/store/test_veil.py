"""No read gets past a restriction by forgetting it."""

import re
from pathlib import Path

import pytest

import erstwhile
from erstwhile.store import veil
from erstwhile.store.queries import CYPHER, query

READS = sorted(path for folder in ("read", "typed", "fragments") for path in (CYPHER / folder).glob("*.cypher"))
# Each of these was looked at. A new one has to be, too.
VOUCHED_FOR = {
    "read/export_facts": 1,
    "read/head": 1,
    "read/related_of_hubs": 1,
    "read/source_page": 1,
    "read/sources": 1,
    "fragments/search": 3,
    "fragments/births": 2,
}
BY_HAND = {
    "read/model",
    "read/language",
    "read/workspace_id",
    "read/passage_surroundings",
    "read/steps_between",
    "read/related_of_hubs",
}


def name_of(path):
    return f"{path.parent.name}/{path.stem}"


@pytest.mark.parametrize(
    "text",
    [
        "MATCH ()-[f:ERSTWHILE_FACT]->() RETURN f",
        "MATCH (s:ErstwhileSource) RETURN s.text",
        "MATCH (n:ErstwhileSomethingNew) RETURN n",
        "MATCH (a:ErstwhileEntity)-[r]-(b) RETURN r",
        "MATCH (a:ErstwhileEntity)-->(b) RETURN b",
        "MATCH (n) RETURN n",
        "CALL db.index.fulltext.queryNodes('i', $q) YIELD node AS row RETURN row",
        "MATCH (c:ErstwhileChange) /* opened c */ RETURN COLLECT { MATCH (c:ErstwhileChange) RETURN c }",
    ],
)
def test_a_statement_that_bypasses_the_veil_is_not_run(text):
    with pytest.raises(veil.Unveiled):
        veil.checked("read/new", text)


def test_a_statement_of_the_writers_is_not_run_for_a_reader_who_lacks_a_grant():
    with pytest.raises(veil.Unveiled):
        query("access/tokens", True)


def test_reads_find_their_rows_through_the_veil():
    texts = {name_of(path): path.read_text(encoding="utf-8") for path in READS}
    own = {name for name, text in texts.items() if re.search(r"\bMATCH\b|\bYIELD\b", text)}
    assert own == BY_HAND | {f"fragments/{name}" for name in ("facts", "lookups", "rows", "search", "veil")}
    vouching = {name: len(re.findall(r"even_hidden=|opened\(", text)) for name, text in texts.items()}
    del vouching["fragments/rows"], vouching["fragments/veil"]
    assert {name: count for name, count in vouching.items() if count} == VOUCHED_FOR


def test_only_a_lens_runs_a_read():
    source = Path(erstwhile.__file__).parent
    run_directly = re.compile(r"""query\(\s*f?"(read|typed)/|\.runner\.run\(""")
    found = {
        path.relative_to(source).as_posix()
        for path in source.rglob("*.py")
        if run_directly.search(path.read_text("utf-8"))
    }
    assert found == {"store/read/lens.py", "store/read/tree.py"}


def test_where_nothing_is_hidden_a_statement_has_no_trace_of_it():
    assert "hidden" not in query("read/evidence", count=False)
    assert "$hidden" in query("read/evidence", True, count=False)
