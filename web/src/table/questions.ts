/** The typed queries of a table. They are written as the page runs, since only then is the model known. */
import { type Operation, request } from "../api/transport";
import { groupDigits } from "../lib/facts";
import { canSum, type Field, type Type } from "../model/served";
import type { View } from "../state/route";
import { type Cell, holdingOf, itemOf } from "./cells";
import { having } from "./conditions";

export interface Sort {
  field: Field;
  descending: boolean;
}

export interface Table {
  type: Type;
  /** The name comes first. */
  columns: Field[];
  /** The parts of an `and`. */
  where: object[];
  sorts: Sort[];
  group: Field | undefined;
  view: View;
  /** The view that it is compared with. */
  other: View | undefined;
}

export interface Question<Result> {
  operation: Operation<Result, object>;
  variables: object;
}

export const ask = <Result>({ path }: Type, name: string, text: string, variables: object): Question<Result> => ({
  operation: { name, text: `query ${name}${text}`, path },
  variables,
});

export const keyOf = ({ operation, variables }: Question<unknown>) => [operation.name, operation, variables];

/** The options of `useQuery` for a question, whose answer is kept as `read` gives it. */
export const queryOf = <Result, Data>(question: Question<Result>, read: (result: Result) => Data) => ({
  queryKey: keyOf(question),
  queryFn: async () => read(await request(question.operation, question.variables)),
});

export const selection = (field: Field) => (field.isLink ? `${field.name} { key name }` : field.name);

const WHEN = "at: $at, asOf: $asOf";
const TIMES = "$at: WorldTime, $asOf: RecordTime";

/** How many of a list's links are read: enough to fill a cell, or as many as the server gives at once. */
export const LINKS = { few: 5, all: 1000 };

type Node = { key: string; issues: { field: string; kind: string }[] } & Record<string, unknown>;
interface Rows {
  rows: { nodes: Node[]; pageInfo: { hasNextPage: boolean; startCursor: string | null; endCursor: string | null } };
}

export function rowsQuestion(
  { type, columns, where, sorts, view, other }: Table,
  page: { first: number; skip?: number; after?: string | null } | { last: number; before: string },
  links = other ? LINKS.all : LINKS.few,
): Question<Rows> {
  const read = (field: Field, given: string[]) => {
    const isConnection = field.isLink && field.isList;
    const all = isConnection ? [`first: ${links}`, ...given] : given;
    const within = isConnection ? " { totalCount nodes { key name } }" : field.isLink ? " { key name }" : "";
    return `${field.name}${all.length ? `(${all.join(", ")})` : ""}${within}`;
  };
  const fields = columns.flatMap((field) => [
    read(field, []),
    ...(other ? [`other_${field.name}: ${read(field, ["at: $otherAt", "asOf: $otherAsOf"])}`] : []),
  ]);
  const text = `(
  $where: ${type.name}Where, $orderBy: [${type.name}Order!],
  $first: Int, $skip: Int, $after: String, $last: Int, $before: String,
  ${TIMES}${other ? ", $otherAt: WorldTime, $otherAsOf: RecordTime" : ""}
) {
  rows: ${type.plural}(
    where: $where, orderBy: $orderBy, ${WHEN},
    first: $first, skip: $skip, after: $after, last: $last, before: $before
  ) {
    pageInfo { hasNextPage startCursor endCursor }
    nodes {
      ${["key", ...fields, "issues { field kind }"].join("\n      ")}
    }
  }
}`;
  const orderBy = sorts.map(({ field, descending }) => {
    const direction = descending ? "DESC" : "ASC";
    return { [field.name]: field.isLink && !field.isList ? { name: direction } : direction };
  });
  const compared = other && { otherAt: other.at, otherAsOf: other.asOf };
  return ask(type, "TableRows", text, { where: { and: where }, orderBy, ...page, ...view, ...compared });
}

export interface Row {
  key: string;
  /** By the field's name. */
  cells: Record<string, Cell>;
}

export type Page = Rows["rows"]["pageInfo"] & { rows: Row[] };

export async function readPage(...asked: Parameters<typeof rowsQuestion>): Promise<Page> {
  const [{ columns, other }] = asked;
  const { operation, variables } = rowsQuestion(...asked);
  const { nodes, pageInfo } = (await request(operation, variables)).rows;
  const cellOf = (node: Node, field: Field): Cell => ({
    ...holdingOf(field, node[field.name]),
    other: other && holdingOf(field, node[`other_${field.name}`]),
    issues: node.issues.filter((issue) => issue.field === field.name).map((issue) => issue.kind),
  });
  const rows = nodes.map((node) => ({
    key: node.key,
    cells: Object.fromEntries(columns.map((field) => [field.name, cellOf(node, field)])),
  }));
  return { ...pageInfo, rows };
}

/** Rows that are read together: a group, or the whole of a table that has none. */
export interface Section {
  id: string;
  size: number;
  where: object[];
  heading?: { text: string; sums: Record<string, string> };
}

export interface Group {
  by?: Record<string, unknown>;
  count: number;
  sum?: Record<string, string | null> | null;
}

export function aggregate(by: Field | undefined, sums: Field[]): string {
  const sum = sums.length ? ` sum { ${sums.map((field) => field.name).join(" ")} }` : "";
  return by ? `aggregate(by: ${by.constant}) { by { ${selection(by)} } count${sum} }` : `aggregate { count${sum} }`;
}

export function sectionsQuery({ type, columns, where, group, view }: Table) {
  const text = `($where: ${type.name}Where, ${TIMES}) {
  rows: ${type.plural}(where: $where, ${WHEN}) { ${group ? aggregate(group, columns.filter(canSum)) : "totalCount"} }
}`;
  type Totals = { rows: { totalCount: number; aggregate: Group[] } };
  return queryOf(ask<Totals>(type, "TableTotals", text, { where: { and: where }, ...view }), ({ rows }): Section[] =>
    group ? rows.aggregate.map((each) => sectionOf(group, each, where)) : [{ id: "", size: rows.totalCount, where }],
  );
}

function sectionOf(field: Field, { by, count, sum }: Group, where: object[]): Section {
  const value = by?.[field.name] ?? null;
  const item = value === null ? undefined : itemOf(field, value);
  const members = item
    ? { [field.name]: field.isLink ? { key: { eq: item.id } } : { eq: value } }
    : { not: having(field) };
  const sums = Object.entries(sum ?? {}).map(([name, total]) => [name, groupDigits(total ?? "")]);
  return {
    id: item ? `is:${item.id}` : "none",
    size: count,
    where: [...where, members],
    heading: { text: item?.shown ?? "No value", sums: Object.fromEntries(sums) },
  };
}
