/** A count or a sum at each step of a period, in one record or in two. */
import { groupDigits } from "../lib/facts";
import { startOf } from "../lib/time";
import type { Field, Type } from "../model/served";
import { itemOf } from "../table/cells";
import { having } from "../table/conditions";
import { aggregate, ask, type Group, type Question } from "../table/questions";

export interface Chart {
  type: Type;
  where: object[];
  /** What is summed, if the entities are not counted. */
  sum: Field | undefined;
  by: Field | undefined;
  from: string;
  until: string;
  every: string;
  asOf: string;
  /** The record of the second line. */
  versus: string | undefined;
}

type Views = { at: string; rows: { aggregate: Group[] } }[];
interface Answer {
  first: Views;
  second?: Views;
}

export function seriesQuestion({ type, where, sum, by, from, until, every, asOf, versus }: Chart): Question<Answer> {
  const series = (alias: string, record: string) => `
  ${alias}: series(from: $from, until: $until, every: $every, asOf: ${record}) {
    at
    rows: ${type.plural}(where: $where) { ${aggregate(by, sum ? [sum] : [])} }
  }`;
  const text = `(
  $where: ${type.name}Where, $from: WorldTime!, $until: WorldTime!, $every: Step!,
  $asOf: RecordTime${versus ? ", $versus: RecordTime" : ""}
) {${series("first", "$asOf")}${versus ? series("second", "$versus") : ""}
}`;
  // Entities exist at every time, so those with no value would be mostly the departed and those yet to come.
  const and = by ? [...where, having(by)] : where;
  return ask(type, "ChartSeries", text, { where: { and }, from, until, every: every.toUpperCase(), asOf, versus });
}

export interface Line {
  id: string;
  label: string;
  /** For each record, a number at each moment, with all its digits. */
  totals: string[][];
}

export interface Series {
  moments: number[];
  /** Each one's `asOf`. */
  records: string[];
  /** The tallest first. */
  lines: Line[];
}

export const showTotal = (total: string | undefined) => groupDigits(total ?? "");

export function seriesOf({ sum, by, asOf, versus }: Chart, { first, second }: Answer, whole: string): Series {
  const records = second ? [first, second] : [first];
  const lines = new Map<string, Line>();
  const lineOf = (id: string, label: string) => {
    const totals = lines.get(id)?.totals ?? records.map((views) => views.map(() => "0"));
    lines.set(id, { id, label, totals });
    return totals;
  };
  // The first record is read last, so that a line has the latest name that the sliders' record gives it.
  for (const [record, views] of [...records.entries()].reverse()) {
    for (const [point, { rows }] of views.entries()) {
      for (const group of rows.aggregate) {
        const item = by ? itemOf(by, group.by?.[by.name]) : { id: "", shown: whole };
        const total = sum ? group.sum?.[sum.name] : String(group.count);
        // A group that never has a number gets no line, which would say that its sum is nought.
        if (total) lineOf(item.id, item.shown)[record]?.splice(point, 1, total);
      }
    }
  }
  const ranked = [...lines.values()].map((line) => ({
    line,
    peak: Math.max(...line.totals.flat().map((total) => Math.abs(Number(total)))),
  }));
  return {
    moments: first.map((view) => startOf(view.at) ?? 0),
    records: versus ? [asOf, versus] : [asOf],
    lines: ranked.sort((a, b) => b.peak - a.peak).map(({ line }) => line),
  };
}
