"""A suggested model, served before it is applied; and a model's types as data."""

from tests.support.graph import fact
from tests.support.typed import apply, refusal, typed, typed_side

FIELDS = "types { name plural fields { name constant predicate holds choices isLink isList isInverse } }"


def draft_side(graph, stamp):
    other = typed_side(graph)
    other.path += f"?draft={stamp}"
    return other


def test_a_draft_is_served_read_only_and_keeps_its_types_as_the_facts_go_on(graph):
    assert graph.ask("{ modelSuggestion { draft } }") is None
    first = graph.commit(*typed("person", "ada"), "ada base_pay 100 2020..")
    assert graph.ask("{ modelSuggestion { draft } }") == first.stamp
    second = graph.commit(*typed("person", "ben"), "ben base_pay 90 2020..", 'ben title "Chief" 2020..')

    draft = draft_side(graph, first.stamp)
    answer = draft.request("{ people { nodes { basePay } } }")
    assert answer["data"] == {"people": {"nodes": [{"basePay": 100}, {"basePay": 90}]}}
    assert answer["extensions"]["draft"] == first.stamp
    title = '{ person(key: "ben") { title } }'
    assert refusal(draft, title)[0] == "GRAPHQL_VALIDATION_FAILED"
    assert draft_side(graph, second.stamp).ask(title) == "Chief"
    write = 'mutation { personSet(input: {key: "cy"}) { recordedAt } }'
    assert "mutation operation is not supported" in refusal(draft, write)[1]
    assert graph.query("{ head model { sdl } }") == {"head": second.stamp, "model": None}

    assert refusal(draft_side(graph, first.before), title)[0] == "NO_MODEL"
    assert "`draft` takes" in refusal(draft_side(graph, "latest"), title)[1]
    assert "future" in refusal(draft_side(graph, "2999-01-01T00:00:00Z"), title)[1]
    assert "not both" in refusal(draft_side(graph, f"{first.stamp}&model={first.stamp}"), title)[1]


def test_a_model_gives_its_types_as_data(graph):
    sdl = """
    enum Grade { A B }
    type Person @entity(plural: "people") { payGrade: Grade  team: Team @fact(predicate: "member_of") }
    type Team { members: [Person!]! @inverse(of: "team") }"""
    graph.commit(apply(sdl))
    person, team = graph.query(f"{{ model {{ {FIELDS} }} }}")["model"]["types"]
    assert [(each["name"], each["plural"]) for each in (person, team)] == [("Person", "people"), ("Team", "teams")]
    assert [tuple(each.values()) for each in person["fields"] + team["fields"]] == [
        ("payGrade", "PAY_GRADE", "payGrade", "Grade", ["A", "B"], False, False, False),
        ("team", "TEAM", "member_of", "Team", None, True, False, False),
        ("members", None, "member_of", "Person", None, True, True, True),
    ]


def test_the_client_queries_a_draft(blank):
    edits = [*typed("person", "ada"), fact("ada pay 100 2020..")]
    blank.execute("mutation ($edits: [Edit!]!) { commit(edits: $edits) { digest } }", {"edits": edits})
    found = blank.typed("{ people { nodes { pay } } }", draft=blank.suggest_model().draft)
    assert found == {"people": {"nodes": [{"pay": 100}]}}
