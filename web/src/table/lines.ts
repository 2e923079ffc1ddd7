/** The lines of a grid, of which only the pages in sight are read. */
import { useQueries } from "@tanstack/preact-query";
import { useRef } from "preact/hooks";
import { cache, readOf, together } from "../api/queries";
import { unique } from "../lib/facts";
import { useSettled } from "../ui/useSettled";
import { keyOf, type Page, type Row, readPage, rowsQuestion, type Section, type Table } from "./questions";

export const PAGE = 100;
/** Pages are read this many lines before they come into sight. */
const AHEAD = 30;

/** A group's heading, or with an `offset`, one of its rows. */
export interface Line {
  section: Section;
  offset?: number;
}

export interface Layout {
  count: number;
  lineAt(index: number): Line | undefined;
}

export function layoutOf(sections: Section[], expanded: string[]): Layout {
  let count = 0;
  const starts = sections.map(({ id, size, heading }) => {
    const start = count;
    count += (heading ? 1 : 0) + (!heading || expanded.includes(id) ? size : 0);
    return start;
  });
  return {
    count,
    lineAt(index) {
      const place = starts.findLastIndex((start) => start <= index);
      const section = sections[place];
      if (!section || index >= count) return undefined;
      const offset = index - (starts[place] ?? 0) - (section.heading ? 1 : 0);
      return offset < 0 ? { section } : { section, offset };
    },
  };
}

function pageOf({ section, offset }: Line) {
  if (offset === undefined) return undefined;
  const skip = offset - (offset % PAGE);
  return { id: `${skip} ${section.id}`, skip, where: section.where };
}

/** A page is read from its neighbour's cursor where it can be: that costs the same at any depth, and `skip` does not. */
function pageQuery(table: Table, skip: number) {
  const keyAt = (start: number) => keyOf(rowsQuestion(table, { first: PAGE, skip: start }));
  const current = (start: number) => {
    const state = cache.getQueryState<Page>(keyAt(start));
    return state?.isInvalidated ? undefined : state?.data;
  };
  return {
    queryKey: keyAt(skip),
    queryFn() {
      const [after, before] = [current(skip - PAGE)?.endCursor, current(skip + PAGE)?.startCursor];
      if (after) return readPage(table, { first: PAGE, after });
      return readPage(table, before ? { last: PAGE, before } : { first: PAGE, skip });
    },
  };
}

export function useRows(table: Table, layout: Layout, inSight: number[]) {
  const [first = 0] = inSight;
  const near = Array.from({ length: inSight.length + 2 * AHEAD }, (_, step) => layout.lineAt(first - AHEAD + step));
  const pages = unique(
    near.flatMap((line) => (line && pageOf(line)) ?? []),
    (page) => page.id,
  );
  // The pages that a dragged scrollbar flies over are never asked for.
  const settled: string[] = JSON.parse(useSettled(JSON.stringify(pages.map((page) => page.id))));
  const reads = useQueries({
    queries: pages.map(({ id, skip, where }) => ({
      ...pageQuery({ ...table, where }, skip),
      enabled: settled.includes(id),
      placeholderData: undefined,
    })),
  }).map((query) => readOf(query));

  // As with any read, the last answer stays until the next has come or has failed.
  const shown = useRef(new Map<string, Row[] | undefined>());
  const last = shown.current;
  const rowsOfPage = (id: string, place: number) => {
    const read = reads[place];
    return read?.error ? undefined : (read?.data?.rows ?? last.get(id));
  };
  shown.current = new Map(pages.map(({ id }, place) => [id, rowsOfPage(id, place)]));
  return {
    error: together(...reads).error,
    outdated: pages.some(({ id }, place) => !reads[place]?.data && shown.current.get(id)),
    rowAt: (line: Line) => shown.current.get(pageOf(line)?.id ?? "")?.[(line.offset ?? 0) % PAGE],
  };
}
