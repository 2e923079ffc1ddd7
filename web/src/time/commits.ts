/** The stamps of a workspace's commits, which are the stops of the record slider. */
import { useQuery } from "@tanstack/preact-query";
import { Stamps } from "../api/generated";
import { cache, type Read, readOf } from "../api/queries";
import { request } from "../api/transport";
import { unique } from "../lib/facts";
import { isoInstant, justBefore, recordInstant } from "../lib/time";

const MOST_STAMPS = 300;
const MOST_REQUESTS = 30;

export interface Commits {
  /** Oldest first. In a long history: the first, a sample, and the most recent. */
  stamps: string[];
  complete: boolean;
}

async function page(first: number, range: { until?: string; recordedAfter?: string }, newestFirst: boolean) {
  const { changes } = await request(Stamps, { first, newestFirst, ...range });
  return { stamps: unique(changes.nodes.map((change) => change.recordedAt)), more: changes.pageInfo.hasNextPage };
}

const lastBy = async (until: string) => (await page(1, { until }, true)).stamps[0];
const firstAfter = async (recordedAfter?: string) => (await page(1, { recordedAfter }, false)).stamps[0];

async function sample(oldest: string): Promise<string[]> {
  const first = Date.parse((await firstAfter()) ?? oldest);
  const moments = Array.from({ length: 20 }, (_, index) => first + ((Date.parse(oldest) - first) * index) / 20);
  return (await Promise.all(moments.map((moment) => lastBy(isoInstant(moment))))).flatMap((stamp) => stamp ?? []);
}

/** Walks back from the newest commit to the last one known, skipping the rest of each large commit. */
async function load(): Promise<Commits> {
  const known = cache.getQueryData<Commits>(["commits"]) ?? { stamps: [], complete: true };
  const found: string[] = [];
  let more = true;
  for (let asked = 0; more && asked < MOST_REQUESTS && found.length < MOST_STAMPS; asked++) {
    const oldest = found.at(-1);
    const next = await page(200, { until: oldest && justBefore(oldest), recordedAfter: known.stamps.at(-1) }, true);
    found.push(...next.stamps);
    more = next.more;
  }
  const older = more ? await sample(found.at(-1) as string) : known.stamps;
  const stamps = unique([...older, ...found]).sort();
  return { stamps, complete: known.complete && !more };
}

export function useCommits(): Commits & { read: Read<Commits> } {
  const query = useQuery({ queryKey: ["commits"], queryFn: load });
  const read = readOf(query);
  return { stamps: [], complete: true, ...read.data, read };
}

/** How many of these commits an `asOf` includes. */
export function commitsBy(stamps: string[], asOf: string): number {
  const instant = recordInstant(asOf);
  return stamps.findLastIndex((stamp) => Date.parse(stamp) <= instant) + 1;
}

/** The `asOf` that includes this many commits. */
export function stopAt(stamps: string[], position: number): string {
  if (position >= stamps.length) return "now";
  return stamps[position - 1] ?? justBefore(stamps[0] as string);
}

/** The `asOf` one commit earlier or later. Where the stamps are only a sample, the server is asked. */
export async function step({ stamps, complete }: Commits, asOf: string, by: number): Promise<string> {
  if (complete && stamps.length) return stopAt(stamps, Math.max(0, commitsBy(stamps, asOf) + by));
  if (by > 0) {
    const next = asOf === "now" ? undefined : await firstAfter(asOf);
    return !next || next === stamps.at(-1) ? "now" : next;
  }
  const current = await lastBy(asOf);
  return (current && (await lastBy(justBefore(current)))) ?? stopAt(stamps, 0);
}
