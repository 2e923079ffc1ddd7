import re
from pathlib import Path

from erstwhile.client import Client
from erstwhile.demo import load_demo

PAGE = Path(__file__).parents[2] / "docs/storage.md"


async def test_the_documented_cypher_answers_on_both_axes(service, server, graph):
    with Client(server, workspace=graph.name) as client:
        load_demo(client)
    [cypher] = re.findall(r"```cypher\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    cypher = cypher.replace("'default'", f"'{graph.name}'")
    assert await service.database.run(cypher) == ["mara"]
    assert await service.database.run(cypher.replace("09:00:00Z", "09:00:40Z")) == ["tomas"]
