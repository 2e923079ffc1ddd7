"""A short fictional history that leaves every kind of row, and the awkward cases of each, in a workspace."""

from tests.support.graph import fact, row

AWKWARD = ["=SUM(A1)", "+49", "-5", "@ada", "'quoted", "", " padded ", "NULL", "007", "true", 'a,"b"\r\n<c>&\tdé 陈🎉']
EVERYTHING = """query ($at: WorldTime, $asOf: RecordTime) { view(at: $at, asOf: $asOf) {
  head
  entities(first: 100) { nodes { id key name type aliases } }
  predicates { key functional timeless valueType }
  sources { nodes { key title uri text occurredAt recordedAt } }
  facts(first: 100, certainty: POSSIBLE) { nodes {
    id key subject { key } predicate object { key } value qualifiers confidence validFrom validUntil
    holdsFrom holdsUntil endKind recordedAt succeededBy { key }
    history { nodes { recordedAt invalidatedAt validUntil } }
    evidence { nodes { kind quote occurredAt recordedAt actor source { key } } } } }
  rich: facts(where: {gt: 30000}) { totalCount }
  changes(first: 200) { nodes { cursor kind summary reason actor backfilled before { key } after { key } } }
  rejections { nodes { recordedAt code message input } }
  search(text: "ada byron kettles marzipan") { nodes { score snippet occurredAt } }
} }"""
RECEIPT = {"idempotencyKey": "hire-bob", "reason": "From the staff list"}


def tell(graph):
    """Returns the stamps of the commits."""
    stamps = []

    def commit(*edits, **options):
        written = graph.commit(*edits, **options)
        stamps.append(written.stamp)
        return written

    commit(
        {"predicateDeclare": {"key": "lives_in", "functional": True}},
        {"predicateDeclare": {"key": "born", "timeless": True, "valueType": "DATE"}},
        {"predicateDeclare": {"key": "salary", "valueType": "NUMBER"}},
        {"entityUpsert": {"key": "ada", "name": "Ada Byron", "type": "Person", "aliases": ["Countess"]}},
        {"entityUpsert": {"key": "=lonely/1", "name": "-Nobody", "type": "Hermit crab"}},
        {"sourceUpsert": {"key": "call", "title": "Call", "text": "marzipan", "occurredAt": "2021-02-03T04:05:06Z"}},
        'ada born "1815-12-10"',
        "ada lives_in leeds 2010..",
        "rome founded_by romulus -0753..-0716-07",
        recordedAt="2024-01-01T00:00:00Z",
    )
    salary, wrong, club, _ = commit(
        fact("ada salary 28000.5 2020-03..", source="call", quote="copper kettles", confidence=0.75),
        "ada knows nobody 2001..",
        fact("ada member_of club", occurredAt="2019-05-01T00:00:00Z"),
        fact("ada lives_in york", source="call"),
    ).keys
    commit("bob works_at acme 2022..", **RECEIPT)
    commit(
        {"entityUpsert": {"key": "ada", "name": "Ada Lovelace", "nameFrom": "2018"}},
        {"factCorrect": {"key": salary, "value": 31000, "validUntil": "2024"}},
        {"factRetract": {"key": wrong}},
        {"factEnd": {"key": club, "endUnknown": True, "occurredAt": "2022-06-01T00:00:00Z"}},
        fact("ada owns acme 2015..", qualifiers={"percent": 30}, endUnknown=True, occurredAt="2023-01-01T12:00:00Z"),
        "ada studied_at school ..2010",
        *(fact("ada wrote 1 2020..", value=value) for value in [*AWKWARD, -1.25e-9, 10**30, False, [1, {"a": None}]]),
    )
    commit({"sourceUpsert": {"key": "feed"}}, "robert knows ada 2023..", "bob knows ada 2023..")
    for rows in (["bob plays chess", "bob plays go 2020.."], ["bob plays go 2020..2023"]):
        commit({"sourceReplace": {"key": "feed", "facts": [row(each) for each in rows], "missing": "END"}})
    commit({"entityMerge": {"key": "robert", "into": "bob"}})
    commit({"sourceUpsert": {"key": "gossip"}}, fact("bob likes ada", source="gossip"))
    commit({"sourceRetract": {"key": "gossip"}})
    assert graph.attempt('ada salary "about 400k"').errors
    propose = """mutation ($edits: [Edit!]!, $key: String) {
      commit(edits: $edits, propose: true, idempotencyKey: $key) { proposal { key } } }"""
    declined, _ = (graph.ask(propose, edits=[fact(f"ada knows {key} 2024..")], key=key) for key in ("acme", "rome"))
    decline = 'mutation ($key: String!) { proposalDecline(key: $key, reason: "Not so") { userErrors { code } } }'
    assert graph.ask(decline, key=declined) == []
    return stamps
