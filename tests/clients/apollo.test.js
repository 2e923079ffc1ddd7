import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { ApolloClient, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { PersistedQueryLink } from "@apollo/client/link/persisted-queries";
import { relayStylePagination } from "@apollo/client/utilities";
import { commit, fact, newGraph, watchedGraph } from "./support.js";

// As docs/graphql.md has it.
function clientOf(uri) {
  const facts = relayStylePagination((args) => Object.keys(args ?? {}).filter((name) => !["first", "after"].includes(name)).sort());
  const cache = new InMemoryCache({ typePolicies: { Query: { fields: { facts } } } });
  return new ApolloClient({ link: new HttpLink({ uri }), cache });
}

const PERSON = gql`
  query Person($at: WorldTime, $asOf: RecordTime) {
    entity(key: "ada", at: $at, asOf: $asOf) { id key name facts(predicate: "lives_in") { nodes { id value } } }
  }
`;

function cached(client, variables) {
  const { entity } = client.readQuery({ query: PERSON, variables });
  return [entity.name, ...entity.facts.nodes.map((node) => node.value)];
}

test("one cache holds one entity at two world times", async () => {
  const client = clientOf((await newGraph()).url);
  for (const at of ["2015", "2024"]) await client.query({ query: PERSON, variables: { at } });
  assert.deepEqual(cached(client, { at: "2015" }), ["Ada Byron", "Leeds"]);
  assert.deepEqual(cached(client, { at: "2024" }), ["Ada Lovelace", "York"]);
});

test("a mutation's answer updates the entity of now, and leaves that of a past asOf", async () => {
  const { url, stamp } = await newGraph();
  const client = clientOf(url);
  for (const variables of [{}, { asOf: stamp }]) await client.query({ query: PERSON, variables });
  await client.mutate({
    mutation: gql`mutation {
      entityUpsert(input: { key: "ada", name: "Ada King" }) { commit { changes { nodes { entity { id name } } } } }
    }`,
  });
  assert.equal(cached(client, {})[0], "Ada King");
  assert.equal(cached(client, { asOf: stamp })[0], "Ada Lovelace");
});

test("pages add up to one record state, and lists of two times stay apart", async () => {
  const { url } = await newGraph();
  const client = clientOf(url);
  const query = gql`
    query Scores($at: WorldTime, $after: String) {
      facts(predicate: "score", at: $at, first: 2, after: $after) {
        edges { cursor node { id value } }
        pageInfo { hasNextPage endCursor }
      }
    }
  `;
  const read = (variables) => client.readQuery({ query, variables }).facts;
  const watched = client.watchQuery({ query });
  await watched.refetch();
  await commit(url, fact("ada", "score", 6, { validFrom: "2006" }));
  await client.query({ query, variables: { at: "2001" } });
  while (read().pageInfo.hasNextPage) await watched.fetchMore({ variables: { after: read().pageInfo.endCursor } });
  assert.deepEqual(read().edges.map((edge) => edge.node.value), [1, 2, 3, 4, 5]);
  assert.deepEqual(read({ at: "2001" }).edges.map((edge) => edge.node.value), [1]);
});

test("a persisted query is sent in full once, and by its hash from then on", async () => {
  const { url, sent, noting } = await watchedGraph();
  const sha256 = (text) => createHash("sha256").update(text).digest("hex");
  const link = new PersistedQueryLink({ sha256, useGETForHashedQueries: true }).concat(new HttpLink({ uri: url, fetch: noting }));
  const client = new ApolloClient({ link, cache: new InMemoryCache() });
  for (const at of ["2015", "2024"]) await client.query({ query: PERSON, variables: { at } });
  assert.deepEqual(cached(client, { at: "2024" }), ["Ada Lovelace", "York"]);
  assert.deepEqual(sent, ["hash", "text", "hash"]);
});

test("a refused document reaches the caller with its code", async () => {
  const refused = clientOf((await newGraph()).url).query({ query: PERSON, variables: { at: "soon" } });
  await assert.rejects(refused, (error) => error.errors[0].extensions.code === "BAD_USER_INPUT");
});
