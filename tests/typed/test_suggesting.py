"""Drafting a model from the facts, or from a vocabulary."""

import hypothesis.strategies as st
from hypothesis import given, settings

from erstwhile.domain.typed.drafting import Class, Findings, Inverse, Property, drafted
from erstwhile.domain.typed.model import Kind
from erstwhile.domain.typed.printing import printed
from erstwhile.service.modelling.sdl import read_model
from tests.support.graph import fact
from tests.support.typed import apply, typed

SUGGEST = "query ($vocabulary: String) { modelSuggestion(vocabulary: $vocabulary) { sdl notes } }"
VOCABULARY = """
@prefix : <http://example.org/> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
:Agent a owl:Class .
:Person a owl:Class ; rdfs:subClassOf :Agent ; rdfs:comment "Someone." ; owl:disjointWith :Firm .
:Firm a owl:Class ; rdfs:subClassOf :Agent, [ a owl:Restriction ] .
:founded a owl:DatatypeProperty, owl:FunctionalProperty ; rdfs:domain :Agent ; rdfs:range xsd:date .
:name a owl:DatatypeProperty ; rdfs:domain [ owl:unionOf (:Person :Firm) ] .
:worksFor a owl:ObjectProperty, owl:FunctionalProperty ; rdfs:domain :Person ; rdfs:range :Firm .
:employs owl:inverseOf :worksFor .
:near a owl:ObjectProperty, owl:TransitiveProperty .
"""


def test_a_draft_from_the_facts_can_be_applied_as_it_is(graph):
    assert graph.ask(SUGGEST) == (None, [])
    graph.commit(
        *typed("person", "ada", "ben"),
        *typed("Team", "eng"),
        *typed("Issue", "bug"),
        *("ada salary 100 2020..", "ada salary 120 2022..", "ben height 1.85", 'ada born "1990-05"', 'ada zip "1050"'),
        *('ada skill "go" 2020..', 'ada skill "c" 2020..', "ada works_in eng 2020..", 'ada name "A"'),
        *("ada owns eng 2020..", "ben owns bug 2020..", "ada odd 1", "ada odd ben", "stray sees ada"),
        fact("ben id 1", value=10**30 + 1),
    )
    sdl, notes = graph.ask(SUGGEST)
    assert notes == [
        "Left out odd: some of its facts have an object, and some a value.",
        "salary looks one at a time, which would end 1 of its facts.",
        "Left out sees: its subjects have no type.",
    ]
    assert sdl.split("\n\n")[1:3] == [
        """type Person @entity(type: "person", plural: "people") {
  born: WorldTime
  height: Float
  idValue: Decimal @fact(predicate: "id")
  nameValue: String @fact(predicate: "name")
  owns: IssueTypeOrTeam
  salary: Int
  skill: [String!]!
  worksIn: Team @fact(predicate: "works_in")
  zip: String
}""",
        """type IssueType implements IssueTypeOrTeam @entity(type: "Issue") {
  peopleByOwns: [Person!]! @inverse(of: "owns")
}""",
    ]
    assert graph.ask("{ model { sdl } }") is None
    assert graph.commit(apply(sdl)).kinds.count("SUCCESSION") == 1


def test_a_vocabulary_gives_interfaces_single_fields_and_inverses_and_lists_what_it_drops(graph):
    sdl, notes = graph.ask(SUGGEST, vocabulary="\ufeff" + VOCABULARY)
    agent, person, firm = read_model(sdl).types.values()
    assert (agent.is_interface, agent.entity_types) == (True, ("http://example.org/Person", "http://example.org/Firm"))
    assert (person.description, list(person.fields)) == ("Someone.", ["founded", "nameValue", "worksFor"])
    assert [(each.kind, each.is_list) for each in person.fields.values()] == [
        *((Kind.WORLD_TIME, False), (Kind.STRING, True), (Kind.ENTITY, False))
    ]
    assert (firm.fields["employs"].inverse_of, firm.fields["employs"].is_list) == ("worksFor", True)
    assert [note.replace("http://example.org/", "") for note in notes] == [
        "Agent has subclasses, so it is an interface, without entities of its own.",
        "employs reads the facts of worksFor backwards, not its own.",
        "Left out near: it has no domain.",
        "Dropped from Person: owl:disjointWith.",
        "Dropped from Firm: a restriction.",
        "Dropped from near: owl:TransitiveProperty.",
    ]


def test_a_vocabulary_that_is_not_turtle_is_refused_with_its_line(graph):
    [error] = graph.request(SUGGEST, vocabulary=VOCABULARY + ":a :b")["errors"]
    assert error["extensions"]["code"] == "BAD_USER_INPUT"
    assert "line 14" in error["message"]


AWKWARD = st.sampled_from(
    ["a", "A", "as", "AEdge", "a_b", "aB", "Query", "serie", "person", "people", "9", "人", "é", 'q"\\', "not", "URL"]
)


@settings(max_examples=150)
@given(st.lists(AWKWARD, min_size=1, unique=True), st.lists(AWKWARD, unique=True), st.randoms())
def test_a_draft_is_a_valid_model_whatever_things_are_called(classes, predicates, random):
    def some(keys, least=0):
        return tuple(random.sample(keys, random.randint(least, min(len(keys), 3))))

    findings = Findings({key: Class(key, some(classes[:index])) for index, key in enumerate(classes)})
    for key in predicates:
        inverse = random.choice([None, Inverse(True), Inverse(False, "a")])
        findings.properties.append(Property(key, some(classes, 1), Kind.ENTITY, some(classes, 1), inverse=inverse))
    model = read_model(printed(drafted(findings), findings.notes))
    assert {field.predicate for each in model.types.values() for field in each.fields.values()} == set(predicates)
