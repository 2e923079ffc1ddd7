"""Asking `search`, and the edits that give it something to find."""

SEARCH = """query ($text: String!, $kinds: [SearchKind!], $at: WorldTime, $asOf: RecordTime, $first: Int,
                   $after: String, $occurredAfter: Instant, $occurredBefore: Instant) {
  search(text: $text, kinds: $kinds, at: $at, asOf: $asOf, first: $first, after: $after,
         occurredAfter: $occurredAfter, occurredBefore: $occurredBefore) {
    totalCount pageInfo { hasNextPage endCursor }
    nodes { score snippet occurredAt entity { key } source { key } fact { key } }
  }
}"""
ERASE_SOURCE = "mutation ($key: String!) { sourceErase(input: {key: $key}) { userErrors { message } } }"


def entity(key, name, **more):
    return {"entityUpsert": {"key": key, "name": name, **more}}


def source(key, **more):
    return {"sourceUpsert": {"key": key, **more}}


def search(graph, text, **options):
    return graph.query(SEARCH, text=text, **options)["search"]


def key_of(hit):
    [found] = filter(None, (hit["entity"], hit["source"], hit["fact"]))
    return found["key"]


def keys(graph, text, **options):
    return [key_of(hit) for hit in search(graph, text, **options)["nodes"]]


def parts(graph, text, part, **options):
    return [hit[part] for hit in search(graph, text, **options)["nodes"]]


def paged(graph, text, size, **options):
    """Every hit, read a page at a time."""
    found, after = [], None
    while True:
        page = search(graph, text, first=size, after=after, **options)
        found, after = found + page["nodes"], page["pageInfo"]["endCursor"]
        if not page["pageInfo"]["hasNextPage"]:
            return found


async def stored(service, graph, kind):
    """How many rows of that kind the workspace has, standing or not."""
    text = f"MATCH (row:{kind.label} {{workspace: $workspace}}) RETURN count(row)"
    return (await service.database.run(text, workspace=graph.name))[0]
