import { useMutation } from "@tanstack/preact-query";
import { Download } from "lucide-preact";
import Papa from "papaparse";
import { useEffect, useRef, useState } from "preact/hooks";
import { count } from "../lib/facts";
import { announce } from "../state/notice";
import { Failure } from "../ui/states";
import { isHidden, textOf } from "./cells";
import { LINKS, type Page, type Row, readPage, type Table } from "./questions";

const AT_ONCE = 500;
/** Text that a spreadsheet would run as a formula gets an apostrophe, as in the server's exports. */
const FORMULA = /^(?!-\d+(\.\d+)?(e[+-]?\d+)?$)[=+\-@'\t\r]/i;
/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

const csv = (lines: string[][]) => (lines.length ? `${Papa.unparse(lines, { escapeFormulae: FORMULA })}\r\n` : "");

const lineOf = ({ key, cells }: Row) => [
  key,
  ...Object.values(cells).map((cell) => (isHidden(cell) ? "(hidden)" : textOf(cell, "plain"))),
];

/** A cursor pins both axes, so the file is of one record however long it takes. */
async function* pagesOf(shown: Table): AsyncGenerator<Row[]> {
  const first = shown.group ? [{ field: shown.group, descending: false }] : [];
  const table = { ...shown, other: undefined, sorts: [...first, ...shown.sorts] };
  let after: string | null = null;
  do {
    const page: Page = await readPage(table, { first: AT_ONCE, after }, LINKS.all);
    yield page.rows;
    after = page.hasNextPage ? page.endCursor : null;
  } while (after);
}

function save(name: string, parts: string[]) {
  const href = URL.createObjectURL(new Blob([BYTE_ORDER_MARK, ...parts], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Export({ table }: { table: Table }) {
  const [read, setRead] = useState(0);
  const running = useRef<AbortController>();
  useEffect(() => () => running.current?.abort(), []);
  const job = useMutation({
    async mutationFn(asked: Table) {
      running.current = new AbortController();
      const { signal } = running.current;
      const parts = [csv([["key", ...asked.columns.map((field) => field.name)]])];
      let rows = 0;
      setRead(rows);
      for await (const page of pagesOf(asked)) {
        if (signal.aborted) return;
        parts.push(csv(page.map(lineOf)));
        rows += page.length;
        setRead(rows);
      }
      save(`${asked.type.plural}.csv`, parts);
      announce(`Exported ${count(rows, "row")}`);
    },
  });
  const stop = () => {
    running.current?.abort();
    job.reset();
  };
  return (
    <>
      <button type="button" onClick={job.isPending ? stop : () => job.mutate(table)}>
        <Download size={15} />
        {job.isPending ? `Stop (${count(read, "row")} read)` : <span class="wide-only">Export</span>}
      </button>
      {job.error && (
        <Failure error={new Error(`Nothing was exported. ${job.error.message}`)} retry={() => job.mutate(table)} />
      )}
    </>
  );
}
