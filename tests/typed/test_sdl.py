"""Reading a model, and refusing a bad one."""

import pytest

from erstwhile.domain.edits import PredicateDeclare
from erstwhile.domain.errors import ErrorCode, Refusal
from erstwhile.domain.typed import names
from erstwhile.domain.typed.declarations import declarations
from erstwhile.domain.typed.model import Field, Kind
from erstwhile.domain.values import ValueType
from erstwhile.service.modelling.sdl import read_model


def test_names_stand_for_themselves_unless_they_are_mapped():
    model = read_model("""
        scalar WorldTime
        "Someone." type Person @entity(type: "wd:Q5", plural: "people") {
          born: WorldTime @timeless @deprecated(reason: "Private.")
          teams: [Team] @fact(predicate: "P54")
        }
        type Team { captain: Person @inverse(of: "teams") }
        type Place
    """)
    person, team, place = model.types.values()
    assert (person.entity_types, person.plural, person.description) == (("wd:Q5",), "people", "Someone.")
    assert (place.entity_types, place.plural, place.fields) == (("Place",), "places", {})
    assert person.fields["born"] == Field("born", "born", Kind.WORLD_TIME, timeless=True, deprecation="Private.")
    assert team.fields["captain"] == Field("captain", "P54", Kind.ENTITY, "Person", inverse_of="teams")
    assert declarations(model) == [
        PredicateDeclare("born", functional=True, timeless=True, value_type=ValueType.DATE),
        PredicateDeclare("P54", inverse_functional=True, value_type=ValueType.ENTITY),
    ]


def test_an_interface_covers_its_implementers_and_shares_their_directives():
    model = read_model("""
        interface Thing { code: String }
        interface Agent implements Thing { code: String }
        type Firm implements Agent { code: String @fact(predicate: "ref") }
        type Human implements Agent @entity(type: "person") { code: String }
    """)
    assert model.types["Thing"].entity_types == ("Firm", "person")
    assert model.types["Human"].interfaces == ("Agent", "Thing")
    assert {each.fields["code"].predicate for each in model.types.values()} == {"ref"}


@pytest.mark.parametrize(
    ("sdl", "line", "cause"),
    [
        ("# None yet.", 1, "needs a type"),
        ("type A {\n}", 2, "has no braces"),
        ("type A {\n b: Date }", 2, "Define it, or use String"),
        ("type A {\n id: ID! }", 2, "the generated A.id and the model's A.id"),
        ("enum A { B }", 1, "needs a type"),
        ("type A {\n b String }", 2, "Expected ':'"),
        ("type A {\n b: Strin }", 2, "Unknown type 'Strin'. Did you mean 'String'?"),
        ("type A\ntype A", 2, "only one type named 'A'"),
        ("type A { b: Int\n b: Int }", 2, "'A.b' can only be defined once"),
        ("type A {\n b: Int! }", 2, "must be nullable"),
        ("type A {\n b: [[Int]] }", 2, "list of lists"),
        ("type A {\n b: ID }", 2, "Use String"),
        ("type A {\n b(x: Int): Int }", 2, "has arguments"),
        ("type A {\n b: Int @unique }", 2, "Unknown directive '@unique'"),
        ("type A {\n b: Int @fact }", 2, "predicate"),
        ("type A {\n b: Int @fact(predicate: 5) }", 2, "String cannot represent"),
        ('type A {\n b: Int @fact(predicate: "") }', 2, "must not be blank"),
        ('type A {\n b: Int @restricted(to: "") }', 2, "cannot name a grant"),
        ('type A { b: A\n c: A @inverse(of: "b") @restricted(to: "pay") }', 2, "@restricted belongs on A.b"),
        ('type A { b: Int @restricted(to: "pay") }\ntype C { b: Int }', 2, "not @restricted alike"),
        ("type A\nunion U = A", 2, "no union type definition"),
        ("type A\nscalar Date", 2, "cannot add the scalar Date"),
        ("type A\nenum E", 2, "has no values"),
        ("type A {\n __b: Int }", 2, "two underscores"),
        ('\ntype A @entity(plural: "a s")', 2, "Names must only contain"),
        ('type A\ntype B @entity(type: "A")', 2, "A and B both stand for"),
        ('type A {\n b: [A] @inverse(of: "c") }', 2, "A has no such field"),
        ('type A {\n b: [A] @inverse(of: "b") }', 2, "an @inverse itself"),
        ('type A { c: Int\n b: [A] @inverse(of: "c") }', 2, "holds Int, not A"),
        ('type A { c: A\n b: Int @inverse(of: "c") }', 2, "must hold a type"),
        ('type A { c: A\n b: A @inverse(of: "c") @timeless }', 2, "belong on A.c"),
        ("type A { c: Int }\ntype B { c: String }", 2, 'A.c and B.c share the predicate "c"'),
        ("type A { c: Int }\ntype B { c: [Int] }", 2, "one of them is a list"),
        ("type A { c: Int }\ntype B { c: Int @timeless }", 2, "only one is @timeless"),
        ("type A\ninterface I", 2, "No type implements"),
        ("type A\ntype B implements A", 2, "not an interface"),
        ("type A implements I\ninterface I implements I", 2, "implement itself"),
        ("interface I { c: Int }\ntype A implements I", 2, "needs the field `c`"),
        ("interface I { c: Int }\ntype A implements I { c: Float }", 2, "same type and directives as I.c"),
        ("type A\ntype AEdge", 2, "both a type generated for the type A and the model's type AEdge"),
        ("type A\ntype Issue", 2, "every typed schema has and the model's type Issue"),
        ("enum E { X }\ntype EFilter", 2, "generated for the enum E"),
        ("type Car\ntype Cars\n", 1, "both the root field of Cars and the plural of Car"),
        ('\ntype Sheep @entity(plural: "sheep")', 2, "the plural of Sheep"),
        ("\ntype Serie", 2, "`series` would name both"),
        ("type A {\n name: String! }", 2, "the generated A.name and the model's A.name"),
        ("type A {\n changed: Int }", 2, "AWhere.changed"),
        ("type A { startDate: Int\n start_date: Int }", 2, "`START_DATE` would name both"),
    ],
)
def test_a_bad_model_is_refused_with_its_line_and_cause(sdl, line, cause):
    with pytest.raises(Refusal) as refused:
        read_model(sdl)
    assert refused.value.message.startswith(f"Line {line}: ")
    assert cause in refused.value.message
    assert (refused.value.code, refused.value.field) == (ErrorCode.INVALID_INPUT, ("sdl",))


def test_a_model_has_up_to_200_types():
    assert len(read_model("\n".join(f"type T{n}" for n in range(200))).types) == 200
    with pytest.raises(Refusal, match="Line 201: The model has 201 types") as refused:
        read_model("\n".join(f"type T{n}" for n in range(201)))
    assert refused.value.code is ErrorCode.TOO_LARGE


def test_generated_names_follow_the_words_of_a_name():
    assert list(map(names.singular, ["Person", "HTTPServer", "URL", "P54", "team"])) == [
        *("person", "httpServer", "url", "p54", "team")
    ]
    assert list(map(names.constant, ["startDate", "works_in", "homeURL"])) == ["START_DATE", "WORKS_IN", "HOME_URL"]
