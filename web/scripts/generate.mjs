// Writes src/api/generated.ts: the text of each operation in a .graphql file under src, typed from the server's schema.
// An operation that the schema does not allow fails here.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { codegen } from "@graphql-codegen/core";
import * as operations from "@graphql-codegen/typescript-operations";
import { buildSchema, parse, print, separateOperations, validate } from "graphql";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const schema = read(process.env.SCHEMA ?? "../../schema.graphql");
const sources = readdirSync(new URL("../src", import.meta.url), { recursive: true }).filter((name) =>
  name.endsWith(".graphql"),
);
const document = parse(
  sources
    .sort()
    .map((name) => read(`../src/${name}`))
    .join("\n"),
);

const errors = validate(buildSchema(schema), document);
if (errors.length) {
  console.error(errors.join("\n\n"));
  process.exit(1);
}

const types = await codegen({
  filename: "generated.ts",
  schema: parse(schema),
  documents: [{ location: "operations.graphql", document }],
  config: { scalars: { WorldTime: "string", RecordTime: "string", Instant: "string", JSON: "unknown" } },
  plugins: [{ operations: {} }],
  pluginMap: { operations },
});

const constants = Object.entries(separateOperations(document)).map(([name, { definitions }]) => {
  const operation = definitions.find((definition) => definition.kind === "OperationDefinition");
  const type = name + operation.operation[0].toUpperCase() + operation.operation.slice(1);
  const text = [operation, ...definitions.filter((definition) => definition !== operation)].map(print).join("\n\n");
  return `export const ${name}: Operation<${type}, ${type}Variables> = ${JSON.stringify({ name, text })};`;
});

writeFileSync(
  new URL("../src/api/generated.ts", import.meta.url),
  ['import type { Operation } from "./transport";', types, ...constants, ""].join("\n"),
);
