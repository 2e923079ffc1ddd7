"""An agent stores a document, reads it and says what it found, with nothing but the tools' own words."""

import re
from base64 import b64encode

from tests.mcp.test_tools import agent, say
from tests.support.documents import pdf


async def test_an_agent_mends_a_refused_finding_from_what_it_is_told(own_company):
    client = own_company.client
    file = b64encode(pdf(["Zoe Marsh left Acme Kites on 30 June 2024.", "Ada Quill moved to Leeds."])).decode()
    async with agent(client) as session:
        assert "Created memo.pdf" in await say(
            session, "ingest", source="memo.pdf", file=file, occurred_at="2024-07-12"
        )
        brief = await say(session, "read_source", source="memo.pdf")
        key = re.search(r"Zoë Marsh works_at Acme Kites .* key (\S+)", brief)[1]
        left = {"ends": key, "valid_until": "2024-06-30", "quote": "left Acme Kites on 30 June 2024"}
        moved = {"subject": "Ada Quill", "predicate": "lives_in", "object": "Leeds", "valid_from": "2024"}

        refused = await say(session, "extract", source="memo.pdf", facts=[left, moved | {"quote": "Ada is in Leeds"}])
        nearest = re.search(r"Refused finding 2: .* nearest passage is: .*(Ada Quill.*?\.)", refused)[1]
        mended = await say(session, "extract", source="memo.pdf", facts=[left, moved | {"quote": nearest}])

        assert "2 findings passed, 1 of them with doubts; 0 refused" in mended
        [proposal] = client.proposals()
        assert "does not spell the start, 2024" in await say(session, "proposals", key=proposal.key)
        assert "base64" in await say(session, "ingest", failing=True, source="a.pdf", file="%PDF")


async def test_a_long_source_is_read_a_page_at_a_time(blank):
    paragraphs = [f"Paragraph {number}. {'Words and more words. ' * 40}".strip() for number in range(30)]
    async with agent(blank) as session:
        await say(session, "ingest", source="long", text="\n\n".join(paragraphs))
        pages = [await say(session, "read_source", source="long")]
        while more := re.search(r'after="([^"]+)"', pages[-1]):
            pages.append(await say(session, "read_source", source="long", after=more[1]))
    assert len(pages) == 3
    assert re.findall(r"^Paragraph .*", "\n".join(pages), re.MULTILINE) == paragraphs
