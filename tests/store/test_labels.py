from erstwhile.domain.edits import FactAssert
from erstwhile.service.requests import CommitRequest


async def test_no_index_holds_a_property_that_changes_or_another_graph_s_labels(service):
    [indexes] = await service.database.run(
        "SHOW INDEXES YIELD name, labelsOrTypes, properties WHERE name STARTS WITH 'erstwhile' "
        "RETURN collect([labelsOrTypes, properties])"
    )
    assert len(indexes) > 20
    for labels, properties in indexes:
        assert all(label.lower().startswith("erstwhile") for label in labels)
        assert "invalidated_at" not in properties


async def test_the_user_s_own_graph_is_left_alone(workspace):
    theirs = "(a:Entity {workspace: $name, key: 'ada'})-[f:FACT {workspace: $name}]->(a)"
    read = f"MATCH {theirs} RETURN properties(a), properties(f), COUNT {{ (a)--() }}"
    await workspace.database.run_on_leader(f"CREATE {theirs}", name=workspace.name)
    before = await workspace.database.run(read, name=workspace.name)
    assert (await workspace.commit(CommitRequest([FactAssert("ada", "age", value=3)], create_missing=True))).stamp
    assert await workspace.database.run(read, name=workspace.name) == before != []
    await workspace.database.run_on_leader(f"MATCH {theirs} DETACH DELETE a", name=workspace.name)
