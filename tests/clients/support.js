import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { buildClientSchema, getIntrospectionQuery } from "graphql";

const server = process.env.ERSTWHILE_URL;
assert(server, "Set ERSTWHILE_URL to a server that may be written to, or run pytest tests/clients.");

export async function post(url, query, variables) {
  const headers = { "content-type": "application/json" };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify({ query, variables }) })).json();
}

export async function commit(url, ...edits) {
  const document = `mutation ($edits: [Edit!]!) {
    commit(edits: $edits, createMissing: true) { commit { recordedAt } userErrors { message } }
  }`;
  const { data, errors } = await post(url, document, { edits });
  assert.deepEqual(errors ?? data.commit.userErrors, []);
  return data.commit.commit.recordedAt;
}

export const fact = (subject, predicate, value, more) => ({ factAssert: { subject, predicate, value, ...more } });

/** The endpoint of a new workspace, in which Ada has been renamed, has moved house, and has five scores. */
export async function newGraph() {
  const name = `clients-${randomUUID()}`;
  await post(`${server}/graphql`, "mutation ($name: String!) { workspaceCreate(name: $name) { name } }", { name });
  const url = `${server}/w/${name}/graphql`;
  const stamp = await commit(
    url,
    { entityUpsert: { key: "ada", name: "Ada Byron" } },
    { entityUpsert: { key: "ada", name: "Ada Lovelace", nameFrom: "2020" } },
    fact("ada", "lives_in", "Leeds", { validFrom: "2010", validUntil: "2020" }),
    fact("ada", "lives_in", "York", { validFrom: "2020" }),
    ...[1, 2, 3, 4, 5].map((score) => fact("ada", "score", score, { validFrom: `200${score}` })),
  );
  return { url, stamp };
}

/** A new graph, and a `fetch` that notes whether each request has a document's text, or only its hash. */
export async function watchedGraph() {
  const sent = [];
  function noting(address, options) {
    const hasText = options.body ? "query" in JSON.parse(options.body) : new URL(address).searchParams.has("query");
    sent.push(hasText ? "text" : "hash");
    return fetch(address, options);
  }
  return { ...(await newGraph()), sent, noting };
}

export async function liveSchema(url = `${server}/graphql`) {
  const query = getIntrospectionQuery({ oneOf: true, inputValueDeprecation: true });
  return buildClientSchema((await post(url, query)).data);
}
