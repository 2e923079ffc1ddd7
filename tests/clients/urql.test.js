import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, fetchExchange } from "@urql/core";
import { persistedExchange } from "@urql/exchange-persisted";
import { watchedGraph } from "./support.js";

test("a persisted query is sent in full once, and by its hash from then on", async () => {
  const { url, sent, noting } = await watchedGraph();
  const client = new Client({ url, fetch: noting, exchanges: [persistedExchange(), fetchExchange] });
  const query = 'query ($at: WorldTime) { entity(key: "ada", at: $at) { name } }';
  const names = [];
  for (const at of ["2015", "2024"]) names.push((await client.query(query, { at })).data.entity.name);
  assert.deepEqual(names, ["Ada Byron", "Ada Lovelace"]);
  assert.deepEqual(sent, ["hash", "text", "hash"]);
});
