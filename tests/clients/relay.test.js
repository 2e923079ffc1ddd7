import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { printSchema } from "graphql";
import relay from "relay-runtime";
import { liveSchema, newGraph, post } from "./support.js";

const require = createRequire(import.meta.url);

async function compile(folder) {
  cpSync(new URL("relay", import.meta.url), join(folder, "src"), { recursive: true });
  mkdirSync(join(folder, "out"));
  writeFileSync(join(folder, "schema.graphql"), printSchema(await liveSchema()));
  const config = { src: "src", schema: "schema.graphql", artifactDirectory: "out", language: "javascript" };
  writeFileSync(join(folder, "relay.config.json"), JSON.stringify({ ...config, eagerEsModules: false }));
  execFileSync(process.execPath, [require.resolve("relay-compiler/cli.js")], { cwd: folder, stdio: "pipe" });
  return (name) => require(join(folder, "out", `${name}.graphql.js`));
}

test("a refetchable, paginated fragment compiles, and pages at each of two times in one store", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "relay-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const artifact = await compile(folder);
  const { url } = await newGraph();
  const environment = new relay.Environment({
    network: relay.Network.create((request, variables) => post(url, request.text, variables)),
    store: new relay.Store(new relay.RecordSource()),
  });
  const load = (name, variables) => relay.fetchQuery(environment, artifact(name), variables).toPromise();

  const readers = [];
  for (const at of ["2003", "2024"]) {
    const { entity } = await load("personQuery", { at });
    const read = () => environment.lookup(relay.getSelector(artifact("person_scores"), entity)).data;
    // As usePaginationFragment does: through `node`, with nothing but the id to carry the view.
    while (read().facts.pageInfo.hasNextPage) {
      await load("personScoresQuery", { id: read().id, after: read().facts.pageInfo.endCursor });
    }
    readers.push(read);
  }
  assert.deepEqual(
    readers.map((read) => [read().name, ...read().facts.edges.map((edge) => edge.node.value)]),
    [
      ["Ada Byron", 1, 2, 3],
      ["Ada Lovelace", 1, 2, 3, 4, 5],
    ],
  );
});
