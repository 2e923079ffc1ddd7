import { scaleUtc } from "d3-scale";
import { isoDay, percent, type Range, showDate } from "./time";

/** Round dates across a range: at most `count`, each with its place from 0 to 100. */
export function ticks(range: Range, count: number): { left: number; label: string }[] {
  let dates = scaleUtc(range, [0, 1]).ticks(count);
  for (let fewer = count - 1; dates.length > count && fewer > 0; fewer--) dates = scaleUtc(range, [0, 1]).ticks(fewer);
  const coarser = dates.every((date) => date.getUTCDate() === 1)
    ? dates.every((date) => date.getUTCMonth() === 0)
      ? -6
      : -3
    : undefined;
  return dates
    .map((date) => ({ left: percent(range, +date), label: showDate(isoDay(+date).slice(0, coarser)) }))
    .filter(({ left }) => left > 2 && left < 97);
}
