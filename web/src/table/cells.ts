/** What a field of a typed answer holds, in one shape whatever its kind. */
import { groupDigits } from "../lib/facts";
import { printJson, showValue } from "../lib/json";
import { showTime } from "../lib/time";
import { type Field, isNumeric } from "../model/served";

export interface Item {
  /** Tells it from any other: a link's key, or the value as JSON. */
  id: string;
  /** As a file should have it. */
  plain: string;
  shown: string;
}

export interface Holding {
  items: Item[];
  /** More than `items` if the list was cut short. */
  total: number;
}

export interface Cell extends Holding {
  /** In a comparison, what the other view has. */
  other?: Holding;
  issues: string[];
}

interface Linked {
  key: string;
  name: string | null;
}

export function itemOf(field: Field, value: unknown): Item {
  if (field.isLink) {
    const { key, name } = value as Linked;
    return { id: key, plain: name ?? key, shown: name ?? key };
  }
  const plain = showValue(value);
  const shown = isNumeric(field) ? groupDigits(plain) : field.holds === "WorldTime" ? showTime(plain) : plain;
  return { id: printJson(value), plain, shown };
}

export function holdingOf(field: Field, value: unknown): Holding {
  if (value === null) return { items: [], total: 0 };
  const connection = field.isList && field.isLink ? (value as { nodes: Linked[]; totalCount: number }) : undefined;
  const values = connection?.nodes ?? (field.isList ? (value as unknown[]) : [value]);
  return { items: values.map((each) => itemOf(field, each)), total: connection?.totalCount ?? values.length };
}

export function textOf({ items, total }: Holding, form: "plain" | "shown"): string {
  const rest = total > items.length ? [`and ${(total - items.length).toLocaleString("en")} more`] : [];
  return [...items.map((item) => item[form]), ...rest].join(form === "plain" ? "; " : ", ");
}

export const isHidden = (cell: Cell) => cell.issues.includes("HIDDEN");

/** The items of one that the other lacks. */
export function beyond(one: Holding, other: Holding): Item[] {
  const ids = new Set(other.items.map((item) => item.id));
  return one.items.filter((item) => !ids.has(item.id));
}

export const differ = (one: Holding, other: Holding) => one.total !== other.total || beyond(one, other).length > 0;
