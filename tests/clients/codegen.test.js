import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { codegen } from "@graphql-codegen/core";
import * as documents from "@graphql-codegen/typed-document-node";
import * as operations from "@graphql-codegen/typescript-operations";
import { parse, printSchema } from "graphql";
import { liveSchema } from "./support.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

test("types generated from the live schema compile", async () => {
  const schema = await liveSchema();
  const types = await codegen({
    filename: "api.ts",
    schema: parse(printSchema(schema)),
    documents: [{ document: parse(readFileSync(here("codegen/operations.graphql"), "utf8")) }],
    config: {
      strictScalars: true,
      scalars: { WorldTime: "string", RecordTime: "string", Instant: "string", JSON: "unknown" },
    },
    plugins: [{ operations: {} }, { documents: {} }],
    pluginMap: { operations, documents },
  });
  mkdirSync(here("codegen/generated"), { recursive: true });
  writeFileSync(here("codegen/generated/api.ts"), types);
  const tsc = spawnSync(process.execPath, [here("node_modules/typescript/bin/tsc"), "-p", here("codegen")]);
  assert.equal(tsc.status, 0, `${tsc.stdout}${tsc.stderr}`);
});
