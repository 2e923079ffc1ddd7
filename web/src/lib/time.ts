/** Reading and printing times, for drawing only: the server decides what holds when. */

export const DAY = 86_400_000;
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const TIME = /^(-?\d{4})(?:-(\d\d)(?:-(\d\d)(?:T(\d\d:\d\d:\d\d(?:\.\d+)?)(Z|[+-]\d\d:\d\d))?)?)?$/i;

/** The half-open stretch of time that a written time names. */
export interface Period {
  start: number;
  end: number;
  precision: "year" | "month" | "day" | "instant";
}

// Date.UTC would read the years 0 to 99 as 1900 to 1999.
const utc = (year: number, month = 0, day = 1) => new Date(0).setUTCFullYear(year, month, day);

export function period(text: string | null | undefined): Period | null {
  if (text === "now") return { start: Date.now(), end: Date.now() + 1, precision: "instant" };
  const match = TIME.exec(text ?? "");
  if (!match) return null;
  const [year, month, day] = [Number(match[1]), Number(match[2] ?? 1) - 1, Number(match[3] ?? 1)];
  const start = utc(year, month, day);
  if (new Date(start).getUTCMonth() !== month) return null;
  if (!match[2]) return { start, end: utc(year + 1), precision: "year" };
  if (!match[3]) return { start, end: utc(year, month + 1), precision: "month" };
  if (!match[4]) return { start, end: start + DAY, precision: "day" };
  const instant = start + Date.parse(`1970-01-01T${match[4]}${match[5]}`.toUpperCase());
  return Number.isNaN(instant) ? null : { start: instant, end: instant + 1, precision: "instant" };
}

const IN_WORDS = /^(?:(\d\d?) )?([a-z]{3,9})\.?,? (\d{4})$/i;
const monthName = new Intl.DateTimeFormat("en", { month: "long", timeZone: "UTC" });

/** A typed time as the API takes it, or null. It may also be written as it is shown: "5 Mar 2024". */
export function readTime(typed: string): string | null {
  const text = typed.trim().replace(/\s+/g, " ").replace(/^now$/i, "now");
  const [, day, name, year] = IN_WORDS.exec(text) ?? [];
  if (!name) return period(text) && text;
  const month = MONTHS.findIndex((_, index) =>
    monthName.format(utc(2000, index)).toLowerCase().startsWith(name.toLowerCase()),
  );
  const written = [year, month + 1, day]
    .flatMap((part) => (part === undefined ? [] : String(part).padStart(2, "0")))
    .join("-");
  return period(written) && written;
}

export const TIME_ADVICE = "Write a year, month, day or instant: 2024, 2024-03, 2024-03-05 or 2024-03-05T09:30:00Z.";

export const startOf = (text: string | null | undefined) => period(text)?.start;

/** The instant that an `asOf` stands for: a day, month or year means its last millisecond. */
export const recordInstant = (asOf: string) =>
  asOf === "now" ? Number.POSITIVE_INFINITY : (period(asOf)?.end ?? Number.POSITIVE_INFINITY) - 1;

export const isoInstant = (time: number) => new Date(time).toISOString().replace(/^-00/, "-");
export const isoDay = (time: number) => isoInstant(time).replace(/T.*/, "");
/** The shortest way to name exactly this moment. */
export const isoMoment = (time: number) => (time % DAY ? isoInstant(time) : isoDay(time));
export const justBefore = (stamp: string) => isoInstant(Date.parse(stamp) - 1);

/** The same year, month, day or instant of the year before. */
export function yearEarlier(at: string): string {
  const earlier = (at === "now" ? isoDay(Date.now()) : at).replace(/^-?\d{4}/, (year) =>
    isoDay(utc(Number(year) - 1)).slice(0, -6),
  );
  return earlier.replace("-02-29", "-02-28");
}

/** "2024", "Mar 2024" or "5 Mar 2024": never more precise than it was written. */
export function showDate(text: string): string {
  const named = period(text);
  if (!named) return text;
  const date = new Date(named.start);
  const year = String(date.getUTCFullYear()).replace("-", "−");
  if (named.precision === "year") return year;
  const month = `${MONTHS[date.getUTCMonth()]} ${year}`;
  return named.precision === "month" ? month : `${date.getUTCDate()} ${month}`;
}

/** Like showDate, with the time of day if there is one. */
export function showTime(text: string): string {
  const named = period(text);
  if (named?.precision !== "instant") return showDate(text);
  const clock = isoInstant(named.start).replace(/.*T|(\.000)?Z/g, "");
  return `${showDate(text)}, ${clock} UTC`;
}

/** Reads a field labelled "(UTC)": an instant, or a date and time with no offset. */
export function instantFromUtc(text: string): string | null {
  const written = readTime(text) ?? text.trim().replace(" ", "T");
  const named = [written, `${written}Z`, `${written}:00Z`].map(period).find(Boolean);
  return named && ["day", "instant"].includes(named.precision) ? isoInstant(named.start) : null;
}

export type Range = [number, number];

/** A range around these moments, with room at both ends. */
export function rangeAround(moments: number[]): Range {
  const low = moments.reduce((a, b) => Math.min(a, b), moments[0] ?? Date.now());
  const high = moments.reduce((a, b) => Math.max(a, b), low);
  const margin = Math.max((high - low) * 0.05, high - low < DAY ? 180 * DAY : 2 * DAY);
  return [
    Math.max(Math.floor((low - margin) / DAY) * DAY, utc(-9999)),
    Math.min(Math.ceil((high + margin) / DAY) * DAY, utc(9999, 11, 31)),
  ];
}

/** As rangeAround, and stretched to a cursor that would lie outside it. */
export function rangeShowing(moments: number[], cursor: number | undefined): Range {
  const [low, high] = rangeAround(moments);
  return cursor === undefined || (low <= cursor && cursor <= high) ? [low, high] : rangeAround([...moments, cursor]);
}

/** Where a moment lies in a range, from 0 to 100. */
export const percent = ([low, high]: Range, time: number) =>
  Math.min(100, Math.max(0, ((time - low) / (high - low)) * 100));
