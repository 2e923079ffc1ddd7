import assert from "node:assert/strict";
import { test } from "node:test";
import { ApolloClient, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { print } from "graphql";
import { createClient } from "graphql-ws";
import { WebSocket } from "ws";
import { compile } from "./generating.js";
import { commit, fact, newGraph, post } from "./support.js";

const sdl = `
  enum Level { JUNIOR SENIOR }
  type Person @entity(plural: "people") { salary: Int, level: Level, manager: Person }`;

async function newStaff() {
  const { url } = await newGraph();
  await commit(
    url,
    { modelApply: { sdl } },
    ...["ada", "ben"].map((key) => ({ entityUpsert: { key, type: "Person" } })),
    fact("ada", "level", "SENIOR", { validFrom: "2010" }),
    fact("ada", "salary", 150, { validFrom: "2010" }),
    fact("ada", "salary", 200, { validFrom: "2020" }),
    fact("ben", "salary", 100, { validFrom: "2010" }),
  );
  return url.replace(/graphql$/, "typed/graphql");
}

test("a client generated from a model compiles and runs", async () => {
  const url = await newStaff();
  await compile("typed", url);
  const { payrollAfterARaise } = await import("./codegen/generated/built/typed.js");
  const ask = async (document, variables) => {
    const { data, errors } = await post(url, print(document), variables);
    assert.equal(errors, undefined);
    return data;
  };
  assert.deepEqual(await payrollAfterARaise(ask), [[130, 200], "330"]);
});

test("Apollo's cache keeps two times apart, and a write updates only today", async () => {
  const client = new ApolloClient({ link: new HttpLink({ uri: await newStaff() }), cache: new InMemoryCache() });
  const query = gql`query ($at: WorldTime) { people(at: $at) { nodes { id name salary } } }`;
  const cached = (at) => client.readQuery({ query, variables: { at } }).people.nodes.map((each) => [each.name, each.salary])[0];
  for (const at of ["2015", undefined]) await client.query({ query, variables: { at } });
  assert.deepEqual([cached("2015"), cached()], [["Ada Byron", 150], ["Ada Lovelace", 200]]);
  await client.mutate({ mutation: gql`mutation { personSet(input: { key: "ada", salary: 210 }) { nodes { id salary } } }` });
  assert.deepEqual([cached("2015"), cached()], [["Ada Byron", 150], ["Ada Lovelace", 210]]);
});

test("it answers over a WebSocket", async () => {
  const client = createClient({ url: (await newStaff()).replace(/^http/, "ws"), webSocketImpl: WebSocket });
  const { value } = await client.iterate({ query: "{ people { totalCount } }" }).next();
  await client.dispose();
  assert.equal(value.data.people.totalCount, 2);
});
