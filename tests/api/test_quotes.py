from erstwhile.client import wording
from tests.support.graph import fact

SPANS = "{ facts { nodes { evidence { nodes { quoteSpan { start end } } } } } }"


def memo(text):
    return {"sourceUpsert": {"key": "memo", "text": text}}


def test_a_span_is_of_the_text_as_it_was_when_the_statement_was_made(graph):
    key = graph.commit(memo("🎉 Ada joined\nAcme."), fact("ada at acme", source="memo", quote="joined Acme")).key
    graph.commit(memo("Ada left."))
    graph.commit({"factEnd": {"key": key, "endUnknown": True, "source": "memo", "quote": "left"}})
    graph.commit(memo("Nothing."))
    assert graph.ask(SPANS) == [[(6, 17), (4, 8)]]


def test_a_quote_that_is_not_found_is_accepted_and_marked(blank):
    with blank.batch(create_missing=True) as batch:
        batch.upsert_source("memo", text="Ada joined Acme.")
        for source, quote in (("memo", "Ada joined"), ("memo", "Ada left"), ("bare", "Ada came"), (None, "Ada said")):
            batch.assert_fact("ada", "at", "acme", source=source, quote=quote)
    [found] = blank.facts(evidence=4).all()
    assert [each.quote_span and each.quote_span.end for each in found.evidence] == [10, None, None, None]
    assert ["not found" in wording.describe_evidence(each) for each in found.evidence] == [False, True, True, False]
    lines = blank.context("Where is ada?").text.splitlines()
    assert [line.split(") ")[1] for line in lines if "not found" in line] == ["Ada left", "Ada came"]
