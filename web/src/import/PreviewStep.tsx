import { useEffect } from "preact/hooks";
import { count, type Fact, sentenceCase, span } from "../lib/facts";
import { parseJson } from "../lib/json";
import { useMayWrite } from "../state/access";
import { FactWords, toneOf } from "../ui/parts";
import { Loading, Outdated } from "../ui/states";
import { type Draft, previewIfDue, settingsOf } from "./draft";
import { FilePicker } from "./FilePicker";
import { Cautions, Faults, Notes } from "./Findings";
import { hasControl, Options } from "./Option";
import { type Change, OUTCOMES, type Report } from "./server";

const LACKING: Record<string, string> = {
  "": "stay as they are",
  end: "end on that date",
  retract: "are withdrawn",
};

const KINDS = { added: "ASSERTED", corrected: "CORRECTED", ended: "ENDED", withdrawn: "RETRACTED" };

function ChangeLine({ change }: { change: Change }) {
  const named = (name: string | null) => (name === null ? null : { key: name, name });
  const parsed = (text: string | null) => (text === null ? null : parseJson(text));
  const fact = {
    ...change,
    subject: named(change.subject),
    object: named(change.object),
    value: parsed(change.value),
    qualifiers: parsed(change.qualifiers),
  } as unknown as Fact;
  return (
    <li class="previewed">
      <span class={`badge ${toneOf(KINDS[change.outcome])}`}>{sentenceCase(change.outcome)}</span>
      <span class="grow">
        <FactWords fact={fact} />
      </span>
      <span class="note">{span(fact)}</span>
    </li>
  );
}

function Tally({ draft, report }: { draft: Draft; report: Report }) {
  const { summary } = report;
  const { source, missing = "", "occurred-at": date } = settingsOf(draft);
  const unlisted = summary.added + summary.corrected + summary.ended + summary.withdrawn - report.changes.length;
  return (
    <section class="preview" role="status" aria-label="Preview">
      <h3>
        {count(summary.rows, "row")}, {count(summary.entitiesCreated, "new entity", "new entities")}
      </h3>
      <p class="note">
        What <b>{source || draft.file.name}</b> says as of <b>{date || "today"}</b>. Its facts that this file lacks{" "}
        {LACKING[missing]}.
      </p>
      <ul class="tally">
        {OUTCOMES.map((outcome) => (
          <li key={outcome} class={summary[outcome] ? "" : "zero"}>
            <b>{summary[outcome].toLocaleString("en")}</b> {outcome}
          </li>
        ))}
      </ul>
      <ul class="rows">
        {report.changes.map((change, place) => (
          <ChangeLine key={place} change={change} />
        ))}
      </ul>
      {unlisted > 0 && <p class="note">And {count(unlisted, "more", "more")}.</p>}
    </section>
  );
}

/** A preview waits for the import before it to end, so one that is as before shows that nothing was written. */
function Stopped({ before, after }: { before: Report; after: Report }) {
  const mayWrite = useMayWrite();
  const isUnchanged = before.digest === after.digest;
  const fate = isUnchanged
    ? "Nothing was written."
    : "The record has changed, so it may have just finished. This is what is left to do.";
  return (
    <p role="status">
      <b>The import was stopped.</b> {mayWrite ? fate : "If it had just finished, its proposal is in Review."}
    </p>
  );
}

export function PreviewStep({ draft }: { draft: Draft }) {
  const { report, isCurrent, failure, stopped } = draft;
  useEffect(previewIfDue, [draft]);
  if (!report) return failure ? null : <Loading />;
  const hasBadRows = report.summary.refused > 0 || Boolean(draft.chosen["skip-bad"]);
  // A control stays once its doubt is settled, so that the focus does, and the choice can be changed.
  const toSettle = [...Object.keys(draft.asked).filter(hasControl), ...(hasBadRows ? ["skip-bad"] : [])];
  return (
    <>
      {draft.isOvertaken && (
        <p class="cautions" role="status">
          The record has changed since the preview, so nothing was written. This is what the import would do now.
        </p>
      )}
      {stopped && isCurrent && <Stopped before={stopped} after={report} />}
      <div class="stack">
        {!isCurrent && <Outdated />}
        <Faults errors={report.errors} columns={draft.outline?.columns} />
        <Cautions advice={report.advice} />
      </div>
      {toSettle.length > 0 && <Options draft={draft} names={toSettle} />}
      {report.summary.refused > 0 && (
        <div class="actions">
          <FilePicker label="Choose the mended file" />
        </div>
      )}
      <div class="stack">
        {!isCurrent && <Outdated />}
        {report.ok && <Tally draft={draft} report={report} />}
        {report.notes.length > 0 && (
          <details>
            <summary>How the file was read</summary>
            <Notes {...report} />
          </details>
        )}
      </div>
    </>
  );
}
