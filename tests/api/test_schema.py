from pathlib import Path

from graphql import build_schema

from erstwhile.api.schema.build import schema

COMMITTED = Path(__file__).parents[2] / "schema.graphql"


def test_the_committed_schema_is_the_generated_one():
    advice = "Run: python -m erstwhile.api.schema.build > schema.graphql"
    assert COMMITTED.read_text(encoding="utf-8") == f"{schema.as_str()}\n", advice


def test_everything_is_described():
    described = {}
    for name, type_ in build_schema(schema.as_str()).type_map.items():
        members = getattr(type_, "fields", None) or getattr(type_, "values", {})
        if not name.startswith("__"):
            described[name] = type_
            for member_name, member in members.items():
                described[f"{name}.{member_name}"] = member
                described |= {f"{name}.{member_name}({key})": each for key, each in getattr(member, "args", {}).items()}
    assert len(described) > 500
    assert [name for name, each in described.items() if not each.description] == []
