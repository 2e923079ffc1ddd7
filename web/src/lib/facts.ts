/** Facts in words. */
import type { NamedFragment, StatementFragment } from "../api/generated";
import { isNumber, showValue } from "./json";
import { period, showDate, startOf } from "./time";

export type Fact = StatementFragment;
export type Entity = NamedFragment;

export const nameOf = (entity: Entity | null | undefined) => entity?.name ?? entity?.key ?? "";
export const words = (key: string | null | undefined) => (key ?? "").replaceAll("_", " ");
export const count = (n: number, one: string, many = `${one}s`) => `${n.toLocaleString("en")} ${n === 1 ? one : many}`;

export function sentenceCase(constant: string): string {
  const text = words(constant).toLowerCase();
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function objectOf(fact: Fact): string {
  if (fact.object) return nameOf(fact.object);
  const text = showValue(fact.value);
  return isNumber(fact.value) ? groupDigits(text) : text;
}

/** Years and other short numbers read better ungrouped. */
export const groupDigits = (number: string) =>
  number.replace(/^-?\d{5,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));

export function qualifiersOf(fact: Fact): string {
  const entries = Object.entries((fact.qualifiers ?? {}) as object);
  return entries.map(([name, value]) => `${words(name)} ${showValue(value)}`).join(", ");
}

export const sentence = (fact: Fact) => `${nameOf(fact.subject)} ${words(fact.predicate)} ${objectOf(fact)}`;

export const isTimeless = (fact: Fact) => !fact.holdsFrom && !fact.holdsUntil;

export function span(fact: Fact): string {
  if (isTimeless(fact)) return "always";
  const { validFrom, validUntil, holdsFrom, holdsUntil } = fact;
  // A bound that nobody dated lies no later than when it was said.
  const bound = (stated: string | null, said: string | null) =>
    stated ? showDate(stated) : said && `${showDate(said)} or earlier`;
  const [from, until] = [bound(validFrom, holdsFrom), bound(validUntil, holdsUntil)];
  if (fact.endKind === "OPEN") return `since ${from}`;
  const holdsAtAll = (startOf(holdsFrom) ?? Number.NaN) < (startOf(holdsUntil) ?? Number.NaN);
  return validFrom || holdsAtAll ? `${from} – ${until}` : `until ${until}`;
}

/** A merge takes one of two like facts off the record, though what it said still stands. */
export const isJoin = (change: { kind: string; cause: { kind: string } | null }) =>
  change.kind === "RETRACTED" && change.cause?.kind === "MERGED";

type Rule = "functional" | "inverseFunctional" | "onePerPair" | "timeless";

export function rulesOf(predicate: Partial<Record<Rule, boolean | null> & { valueType: string | null }>): string[] {
  return [
    predicate.functional && "one object or value for each subject",
    predicate.inverseFunctional && "one subject for each object",
    predicate.onePerPair && "one fact for each pair",
    predicate.timeless && "timeless",
    predicate.valueType && `takes only the type ${predicate.valueType.toLowerCase()}`,
  ].flatMap((rule) => rule || []);
}

/** The moments at which these facts begin or stop holding, in order. */
export function boundsOf(facts: Fact[]): number[] {
  const bounds = facts.flatMap((fact) => [startOf(fact.holdsFrom) ?? [], startOf(fact.holdsUntil) ?? []].flat());
  return [...new Set(bounds)].sort((a, b) => a - b);
}

export const isCoarse = (bound: string | null) => ["year", "month"].includes(period(bound)?.precision ?? "");

export const unique = <Item>(items: Item[], key: (item: Item) => unknown = (item) => item) => [
  ...new Map(items.map((item) => [key(item), item])).values(),
];

export function groupBy<Item>(items: Item[], key: (item: Item) => string): [string, [Item, ...Item[]]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(key(item));
    if (group) group.push(item);
    else groups.set(key(item), [item]);
  }
  return [...groups];
}
