// Compiled against the types generated from a model, and then run. Each expected error shows that a type is not `any`.
import type { ResultOf, TypedDocumentNode, VariablesOf } from "@graphql-typed-document-node/core";
import { RaiseDocument, StaffDocument } from "./generated/typed.js";

type Ask = <Result, Variables>(document: TypedDocumentNode<Result, Variables>, variables: Variables) => Promise<Result>;
type Person = ResultOf<typeof StaffDocument>["people"]["nodes"][number];

export async function payrollAfterARaise(ask: Ask): Promise<[(number | null)[], string | null | undefined]> {
  await ask(RaiseDocument, { input: [{ key: "ben", salary: 130, level: "SENIOR" }], from: "2025" });
  const { people } = await ask(StaffDocument, { where: { level: { eq: "SENIOR" } }, orderBy: { salary: "ASC" } });
  return [people.nodes.map((person) => person.salary), people.aggregate[0].sum?.salary];
}

// @ts-expect-error A salary is a number.
export const wrongFilter: VariablesOf<typeof StaffDocument> = { where: { salary: { gt: "100" } } };

// @ts-expect-error A sort is by exactly one field.
export const wrongOrder: VariablesOf<typeof StaffDocument> = { orderBy: { salary: "ASC", key: "ASC" } };

// @ts-expect-error There is no such level.
export const isBoss = (person: Person) => person.level === "BOSS";
