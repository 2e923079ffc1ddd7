import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { codegen } from "@graphql-codegen/core";
import * as documents from "@graphql-codegen/typed-document-node";
import * as operations from "@graphql-codegen/typescript-operations";
import { parse, printSchema } from "graphql";
import { liveSchema } from "./support.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Generates codegen/generated/NAME.ts from an endpoint, and compiles codegen/NAME.ts into codegen/generated/built. */
export async function compile(name, url) {
  const types = await codegen({
    filename: `${name}.ts`,
    schema: parse(printSchema(await liveSchema(url))),
    documents: [{ document: parse(readFileSync(here(`codegen/${name}.graphql`), "utf8")) }],
    config: {
      strictScalars: true,
      scalars: { WorldTime: "string", RecordTime: "string", Instant: "string", Decimal: "string", JSON: "unknown" },
    },
    plugins: [{ operations: {} }, { documents: {} }],
    pluginMap: { operations, documents },
  });
  mkdirSync(here("codegen/generated"), { recursive: true });
  writeFileSync(here(`codegen/generated/${name}.ts`), types);
  const options = ["--strict", "--target", "es2022", "--module", "nodenext", "--outDir", here("codegen/generated/built")];
  const tsc = spawnSync(process.execPath, [here("node_modules/typescript/bin/tsc"), ...options, here(`codegen/${name}.ts`)]);
  assert.equal(tsc.status, 0, `${tsc.stdout}${tsc.stderr}`);
}
