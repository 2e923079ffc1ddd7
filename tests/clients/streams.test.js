import assert from "node:assert/strict";
import { test } from "node:test";
import * as sse from "graphql-sse";
import * as ws from "graphql-ws";
import WebSocket from "ws";
import { commit, fact, newGraph, post } from "./support.js";

const FOLLOW = `subscription ($after: String) { changes(after: $after) { cursor after { value } } }`;

const clients = {
  "graphql-ws": (url, more) => ws.createClient({ url: url.replace("http", "ws"), webSocketImpl: WebSocket, ...more }),
  "graphql-sse": (url) => sse.createClient({ url }),
};

async function lastCursor(url) {
  const { data } = await post(url, "{ changes(newestFirst: true, first: 1) { nodes { cursor } } }");
  return data.changes.nodes[0].cursor;
}

for (const [name, connect] of Object.entries(clients)) {
  test(`${name} follows the log, asks a query, and is told of a bad document`, async (t) => {
    const { url } = await newGraph();
    const client = connect(url);
    t.after(() => client.dispose());
    const events = client.iterate({ query: FOLLOW, variables: { after: await lastCursor(url) } });
    for (const value of [10, 11]) {
      await commit(url, fact("ada", "score", value));
      assert.equal((await events.next()).value.data.changes.after.value, value);
    }
    const answer = await client.iterate({ query: '{ entity(key: "ada") { name } }' }).next();
    assert.equal(answer.value.data.entity.name, "Ada Lovelace");
    const errors = await client.iterate({ query: "{ nothing }" }).next().then(({ value }) => value.errors, (thrown) => thrown);
    assert.equal(errors[0].extensions.code, "GRAPHQL_VALIDATION_FAILED");
    await events.return();
  });
}

// As docs/graphql.md has it.
test("graphql-ws reconnects with no gap and no repeat when its variables hold the last cursor", async (t) => {
  const { url } = await newGraph();
  let socket;
  const client = clients["graphql-ws"](url, {
    retryWait: () => commit(url, fact("ada", "score", 11)),
    on: { connected: (opened) => (socket = opened) },
  });
  t.after(() => client.dispose());
  const variables = { after: await lastCursor(url) };
  await commit(url, fact("ada", "score", 10));
  const seen = [];
  for await (const { data } of client.iterate({ query: FOLLOW, variables })) {
    variables.after = data.changes.cursor;
    if (seen.push(data.changes.after.value) === 2) break;
    socket.terminate();
  }
  assert.deepEqual(seen, [10, 11]);
});
