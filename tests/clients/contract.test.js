import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CriticalityLevel, diff } from "@graphql-inspector/core";
import { buildSchema } from "graphql";
import { liveSchema } from "./support.js";

test("the live schema makes no breaking change to the contract", async () => {
  const contract = buildSchema(readFileSync(new URL("../../../shared/design/contract.graphql", import.meta.url), "utf8"));
  const changes = await diff(contract, await liveSchema());
  const breaking = changes.filter((change) => change.criticality.level === CriticalityLevel.Breaking);
  assert.deepEqual(breaking.map((change) => change.message), []);
});
