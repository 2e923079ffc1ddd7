/** A filter, between the URL's `field:test:value` and the typed schema's `where`. */
import { parseJson } from "../lib/json";
import { type Field, fieldNamed, isNumeric, labelOf, type Type } from "../model/served";

export const TESTS = {
  contains: "contains",
  eq: "is",
  not: "is not",
  gte: "is at least",
  lte: "is at most",
  has: "has a value",
  lacks: "has no value",
};
export type Test = keyof typeof TESTS;

export interface Condition {
  field: Field;
  test: Test;
  value: string;
}

export const takesValue = (test: Test) => test !== "has" && test !== "lacks";

/** A link is tested by the name of what it leads to. */
export function testsOf(field: Field): Test[] {
  if (field.holds === "JSON") return ["has", "lacks"];
  const text: Test[] = field.isLink || field.holds === "String" ? ["contains"] : [];
  const bounds: Test[] = isNumeric(field) || field.holds === "WorldTime" ? ["gte", "lte"] : [];
  return [...text, "eq", "not", ...bounds, "has", "lacks"];
}

export const written = ({ field, test, value }: Condition) =>
  [field.name, test, ...(takesValue(test) ? [value] : [])].join(":");

export const inWords = ({ field, test, value }: Condition) => `${labelOf(field.name)} ${TESTS[test]} ${value}`.trim();

/** Those that this type can be asked. The page lists the ones that it applies. */
export function conditionsOf(type: Type, texts: string[]): Condition[] {
  return texts.flatMap((text) => {
    const [name = "", given, ...rest] = text.split(":");
    const field = fieldNamed(type, name);
    const test = field && testsOf(field).find((each) => each === given);
    return field && test ? { field, test, value: takesValue(test) ? rest.join(":") : "" } : [];
  });
}

function operand(field: Field, text: string): unknown {
  if (!["Int", "Float", "Boolean"].includes(field.holds)) return text;
  try {
    return parseJson(text) ?? text;
  } catch {
    return text; // The server says what is wrong with it.
  }
}

export const having = (field: Field) => (field.constant ? { has: field.constant } : { [field.name]: { some: {} } });

function whereOfOne({ field, test, value }: Condition): object {
  if (test === "has") return having(field);
  if (test === "lacks") return { not: having(field) };
  if (test === "not") return { not: whereOfOne({ field, test: "eq", value }) };
  const passes = field.isLink ? { name: { [test]: value } } : { [test]: operand(field, value) };
  return { [field.name]: field.isList ? { some: passes } : passes };
}

/** The parts of an `and`. */
export const whereOf = (conditions: Condition[]) => conditions.map(whereOfOne);
