/** What a person has chosen for an import, and the options that say so. */
import type { Column, Outline, Query } from "./server";

export type Settings = Record<string, string>;

export interface Mapping {
  rows: "entity" | "fact";
  columns: Column[];
  /** The text that every row has for a field that no column gives. */
  constants: Record<string, string>;
}

const MAPPING_OPTIONS = ["map", "set", "prefix"];
export const isOfMapping = (option: string) => MAPPING_OPTIONS.includes(option);

/** The fields that make sense only where each row is a fact. */
const OF_A_FACT = ["predicate", "object", "object_name", "object_type", "value", "value_type", "timeless"];
export const suits = (meaning: string, rows: Mapping["rows"]) =>
  rows === "fact" ? meaning !== "fact" : !OF_A_FACT.includes(meaning);

const isField = (meaning: string) => !["fact", "qualifier", "ignore"].includes(meaning);
export const holdsKeys = ({ meaning, valueType }: Column) =>
  ["subject", "object"].includes(meaning) || (meaning === "fact" && valueType === "ENTITY");
export const isGiven = ({ columns }: Mapping, field: string) => columns.some(({ meaning }) => meaning === field);

/** A column is told by its name, so a second one of that name cannot be given a meaning. */
export const isRepeat = (columns: Column[], place: number) =>
  columns.findIndex(({ name }) => name === columns[place]?.name) !== place;

export function mappingOf({ columns, constants }: Outline): Mapping {
  const meanings = [...columns.map(({ meaning }) => meaning), ...Object.keys(constants)];
  const hasOnlyDates = meanings.includes("valid_from") && !meanings.some((each) => /^(fact|subject_name)$/.test(each));
  const isFacts = hasOnlyDates || meanings.some((meaning) => !suits(meaning, "entity"));
  return { rows: isFacts ? "fact" : "entity", columns, constants };
}

const usual = (column: Column, rows: Mapping["rows"]): Column => ({
  ...column,
  meaning: rows === "entity" && column.name.trim() ? "fact" : "ignore",
  key: null,
  valueType: null,
  entityType: null,
});

export function withRows(mapping: Mapping, rows: Mapping["rows"]): Mapping {
  const stays = ({ meaning }: Column) => suits(meaning, rows) && meaning !== "ignore";
  return { ...mapping, rows, columns: mapping.columns.map((each) => (stays(each) ? each : usual(each, rows))) };
}

/** A field has one column, so the one that had it gives it up. */
export function withColumn(mapping: Mapping, place: number, column: Column): Mapping {
  const isRival = (other: Column) => isField(column.meaning) && other.meaning === column.meaning;
  const columns = mapping.columns.map((other, at) =>
    at === place ? column : isRival(other) ? usual(other, mapping.rows) : other,
  );
  return { ...mapping, columns };
}

export function withPaths(mapping: Mapping, place: number): Mapping {
  const parts = (column: Column) => column.paths.map((name) => usual({ ...column, name, paths: [] }, mapping.rows));
  return { ...mapping, columns: mapping.columns.flatMap((each, at) => (at === place ? parts(each) : each)) };
}

function target(column: Column): string {
  const { meaning, usualKey, valueType } = column;
  const key = column.key?.trim();
  const entityType = holdsKeys(column) && column.entityType?.trim();
  const typed = (word: string, ...more: unknown[]) => [word, ...more.filter(Boolean)].join(":");
  if (meaning === "qualifier") return typed(meaning, key);
  if (meaning === "value") return typed(meaning, valueType?.toLowerCase());
  if (meaning !== "fact") return typed(meaning, entityType);
  // With no name, a column called "source" or "value" is a predicate like any other.
  return typed(key && key !== usualKey ? key : "", valueType?.toLowerCase(), entityType);
}

export function mappingQuery(mapping: Mapping): Query {
  const columns = mapping.columns.filter((_, place) => !isRepeat(mapping.columns, place));
  const constants = Object.entries(mapping.constants).filter(
    ([field, text]) => text.trim() && suits(field, mapping.rows) && !isGiven(mapping, field),
  );
  return [
    ...columns.map((each) => ["map", `${each.name}=${target(each)}`]),
    ...columns
      .filter((each) => each.prefix && holdsKeys(each))
      .map((each) => ["prefix", `${each.name}=${each.prefix}`]),
    ...constants.map(([field, text]) => ["set", `${field}=${text.trim()}`]),
  ] as Query;
}

export function settingsQuery({ null: nulls = "", ...rest }: Settings): Query {
  const pairs = [...Object.entries(rest), ...nulls.split("\n").map((text) => ["null", text])];
  return pairs.filter(([, value]) => value) as Query;
}

export function rememberedSettings({ remembered }: Outline): Settings {
  const { replace, ...rest } = remembered;
  const settings = Object.entries(rest).filter(([option]) => !isOfMapping(option));
  return {
    missing: replace ? "retract" : "",
    ...Object.fromEntries(settings.map(([option, value]) => [option, [value].flat().join("\n")])),
  };
}
