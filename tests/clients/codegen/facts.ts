// Compiled against the generated types; never run. Each expected error shows that a type is not just `any`.
import type { ResultOf, VariablesOf } from "@graphql-typed-document-node/core";
import type { FollowDocument, HomesDocument, RefetchDocument, WriteDocument } from "./generated/facts.js";

type Write = VariablesOf<typeof WriteDocument>;

export const starts = (homes: ResultOf<typeof HomesDocument>): (string | null)[] | undefined =>
  homes.entity?.facts.nodes.map((fact) => fact.validFrom);

export const stamp = ({ node }: ResultOf<typeof RefetchDocument>): string | null =>
  node?.__typename === "Fact" ? node.recordedAt : null;

export const one: Write = { edits: [{ factAssert: { subject: "ada", predicate: "age", value: 36 } }] };

// @ts-expect-error An edit is exactly one of its kinds.
export const two: Write = { edits: [{ factRetract: { key: "f" }, sourceRetract: { key: "s" } }] };

// @ts-expect-error There is no such kind of change.
export const isDeleted = (event: ResultOf<typeof FollowDocument>) => event.changes.kind === "DELETED";
