"""`erstwhile model`, and the client's calls under it."""

from tests.cli.test_graph_commands import shell


def test_a_draft_is_applied_and_printed(own_company, tmp_path):
    run, client, file = shell(own_company.client), own_company.client, tmp_path / "model.graphql"
    assert "no model yet" in run("model print", code=1).output
    draft = run("model suggest").stdout
    assert 'worksAt: Company @fact(predicate: "works_at")' in draft
    file.write_text(draft, encoding="utf-8-sig", newline="\r\n")
    assert "nothing was written" in run(f"model apply {file} --dry-run").stdout
    assert client.model() is None
    assert f"/w/{client.workspace}/typed/graphql" in run(f"model apply {file}").stdout
    assert run("model print").stdout == draft == client.model().sdl
    assert "Nothing changed" in run("model apply -", stdin=draft).stdout
    assert client.model(as_of=own_company.loaded.recorded_at) is None


def test_a_dry_run_lists_the_facts_that_would_end(blank):
    for year in ("2020", "2022"):
        blank.assert_fact("ada", "pay", value=int(year), valid_from=year, create_missing=True)
    assert shell(blank)("model apply - --dry-run", stdin="type A { pay: Int, age: Int }").stdout.splitlines()[1:] == [
        "It would declare:",
        '  pay: now one object or value for each subject, value type set to "NUMBER"',
        '  age: now one object or value for each subject, value type set to "NUMBER"',
        "It would change when these facts hold:",
        "  ada pay 2020 [2020 .. 2022] (was [2020 .. open])",
    ]


def test_what_cannot_be_a_model_is_named(blank, tmp_path):
    run, file = shell(blank), tmp_path / "model.graphql"
    assert "No entity has a type" in run("model suggest", code=1).output
    assert "Line 2: Unknown type 'Strng'" in run("model apply -", code=1, stdin="type A {\n b: Strng }").output
    file.write_text("type A", encoding="utf-16")
    assert "is not UTF-8 text" in run(f"model apply {file}", code=2).output
    turtle = "<http://example.org/Boat> a <http://www.w3.org/2002/07/owl#Class> ."
    assert run("model suggest --from -", stdin=turtle).stdout == 'type Boat @entity(type: "http://example.org/Boat")\n'
