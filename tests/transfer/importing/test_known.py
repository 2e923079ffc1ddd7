"""What the workspace holds already bears on how a file is read."""

import pytest

from erstwhile.store.read import source_reads
from tests.server.test_imports import counts, load

VALUES = "{ facts { nodes { subject { key } value } } }"


def cells(*values):
    return "id,code\n" + "".join(f"e{n},{value}\n" for n, value in enumerate(values))


@pytest.mark.parametrize(
    ("first", "second", "values", "odd"),
    [
        (["40213", "70565", "01187"], ["40213", "70565"], ["40213", "70565"], None),
        (["71", "72"], ["71", "0071", "x", "y", "z"], [71, "0071", "x", "y", "z"], "0071"),
        (["71", "72", "x"], ["71", "a", "x"], [71, "a", "x"], "a"),
        (["true", "false"], ["true", "a", "b"], [True, "a", "b"], "a"),
        (["5 March 2024"], ["5 March 2024", "7", "8"], ["2024-03-05", "7", "8"], "7"),
    ],
)
def test_a_column_that_comes_again_keeps_its_type(graph, monkeypatch, first, second, values, odd):
    monkeypatch.setattr(source_reads, "PAGE_SIZE", 2)
    load(graph, cells(*first), map="id=subject", source="hr", replace=True)
    report = load(graph, cells(*second), map="id=subject", source="hr", replace=True)
    assert [value for _, value in sorted(graph.ask(VALUES))] == values
    assert (f'such as "{odd}"' in " ".join(report["notes"])) == bool(odd)


def test_another_source_or_a_stated_type_is_free_of_it(graph):
    load(graph, cells("01187"), map="id=subject", source="hr", replace=True)
    load(graph, "id,code\nf,1\n", map="id=subject", source="pay", replace=True)
    load(graph, cells("01187"), map=["id=subject", "code=:number"], source="hr", replace=True)
    assert sorted(graph.ask(VALUES)) == [("e0", 1187), ("f", 1)]


def test_keys_saved_as_decimals_are_matched_with_the_workspaces(graph):
    load(graph, "id,name\n101,Ines\n7,Seven\n7.0,Version seven\n")
    assert counts(load(graph, "subject,predicate,value\n101.0,p,1\n")) == {"rows": 1, "added": 1}
    load(graph, "subject,predicate,value\n7.0,p,2\n")
    assert sorted(graph.ask(VALUES)) == [("101", 1), ("7.0", 2)]
