import { useMutation } from "@tanstack/preact-query";
import { useEffect, useState } from "preact/hooks";
import { post, refusal } from "../api/transport";
import { count } from "../lib/facts";
import { useMayWrite } from "../state/access";
import { Dialog } from "../ui/Dialog";
import { Loading, Problem } from "../ui/states";
import { outcomeOf, scrollTo } from "./EditDialog";
import { Fields } from "./Fields";
import { type Field, happened, instant, type Values } from "./forms";

const OUTCOMES = ["added", "corrected", "ended", "withdrawn", "unchanged", "refused"] as const;
const MOST_ERRORS = 20;

interface Report {
  ok: boolean;
  recordedAt: string | null;
  proposal: string | null;
  summary: Record<(typeof OUTCOMES)[number] | "rows" | "entitiesCreated", number>;
  notes: string[];
  preview: string[];
  errors: { line: number | null; column: string | null; message: string }[];
}

const MISSING: Record<string, Record<string, string>> = {
  "stay as they are": {},
  "are withdrawn": { replace: "true", missing: "retract" },
  "have ended": { replace: "true", missing: "end" },
};
const DATE_ORDERS: Record<string, string> = { "as the file shows": "", "day first": "dmy", "month first": "mdy" };
const DECIMALS: Record<string, string> = {
  "as the file shows": "",
  "a point (1.5)": "point",
  "a comma (1,5)": "comma",
};

const FIELDS: Field[] = [
  { name: "source", label: "Source", required: true, half: true },
  happened(),
  { name: "missing", label: "The source’s earlier facts that this file lacks", control: Object.keys(MISSING) },
  { name: "skip-bad", label: "Skip rows that cannot be read", control: "checkbox" },
  {
    name: "force",
    label: "Go ahead even if most of the source is gone",
    control: "checkbox",
    when: (values) => values.missing !== "stay as they are",
  },
];
const READING: Field[] = [
  { name: "dates", label: "Dates are", control: Object.keys(DATE_ORDERS), half: true },
  { name: "decimal", label: "Decimals use", control: Object.keys(DECIMALS), half: true },
  { name: "map", label: "Columns", control: "long", hint: "One COLUMN=TARGET a line, as for erstwhile import --map." },
];

async function send(file: File, values: Values, dryRun: boolean): Promise<Report> {
  const options = {
    filename: file.name,
    source: values.source?.trim(),
    "occurred-at": instant(values.occurredAt),
    "skip-bad": values["skip-bad"] && "true",
    force: values.force && "true",
    "date-order": DATE_ORDERS[values.dates ?? ""],
    decimal: DECIMALS[values.decimal ?? ""],
    "dry-run": String(dryRun),
    ...MISSING[values.missing ?? ""],
  };
  const mappings = (values.map ?? "").split("\n").map((line) => ["map", line.trim()]);
  const query = new URLSearchParams(
    [...Object.entries(options), ...mappings].filter(([, value]) => value) as string[][],
  );
  const reply = await post<Report>(`/import?${query}`, file, "application/octet-stream");
  if (!reply.body.summary) throw refusal(reply);
  return reply.body;
}

function Outcome({ report }: { report: Report }) {
  const { summary, errors } = report;
  return (
    <>
      {errors.length > 0 && (
        <Problem>
          {errors.slice(0, MOST_ERRORS).map(({ line, column, message }, index) => (
            <p key={index}>
              <b>{[line && `Line ${line}`, column].filter(Boolean).join(", ")}</b> {message}
            </p>
          ))}
          {errors.length > MOST_ERRORS && <p>And {count(errors.length - MOST_ERRORS, "more", "more")}.</p>}
        </Problem>
      )}
      {report.ok && (
        <section class="preview" role="status" aria-label="Preview" ref={scrollTo}>
          <h3>
            {count(summary.rows, "row")}, {count(summary.entitiesCreated, "new entity", "new entities")}
          </h3>
          <ul class="tally">
            {OUTCOMES.map((outcome) => (
              <li key={outcome} class={summary[outcome] ? "" : "zero"}>
                <b>{summary[outcome].toLocaleString("en")}</b> {outcome}
              </li>
            ))}
          </ul>
          {report.notes.map((note) => (
            <p key={note} class="note">
              {note}
            </p>
          ))}
          {report.preview.length > 0 && (
            <details>
              <summary>The first {count(report.preview.length, "change")}</summary>
              <pre>{report.preview.join("\n")}</pre>
            </details>
          )}
        </section>
      )}
    </>
  );
}

export function ImportDialog({
  file,
  onClose,
  onDone,
}: {
  file: File;
  onClose(): void;
  onDone(message: string): void;
}) {
  const [values, setValues] = useState<Values>({
    source: file.name,
    missing: "stay as they are",
    dates: "as the file shows",
    decimal: "as the file shows",
  });
  const verb = useMayWrite() ? "Import" : "Propose";
  const run = useMutation({
    mutationFn: (asked: { values: Values; dryRun: boolean }) => send(file, asked.values, asked.dryRun),
    onSuccess({ ok, recordedAt, proposal }, { dryRun }) {
      if (ok && !dryRun) onDone(outcomeOf(recordedAt, Boolean(proposal)));
    },
  });
  useEffect(() => run.mutate({ values, dryRun: true }), []);
  const change = (next: Values) => {
    run.reset();
    setValues(next);
  };
  return (
    <Dialog
      title={`Import ${file.name}`}
      about={`Nothing is written until you choose ${verb}. It becomes one commit.`}
      action={run.isPending ? (run.variables.dryRun ? "Reading…" : "Importing…") : run.data?.ok ? verb : "Preview"}
      disabled={run.isPending}
      onSubmit={() => run.mutate({ values, dryRun: !run.data?.ok })}
      onClose={onClose}
    >
      <Fields fields={FIELDS} values={values} onChange={change} />
      <details>
        <summary>How to read the file</summary>
        <Fields fields={READING} values={values} onChange={change} />
      </details>
      {run.isPending && <Loading />}
      {run.error && <Problem>{run.error.message}</Problem>}
      {run.data && <Outcome report={run.data} />}
    </Dialog>
  );
}
