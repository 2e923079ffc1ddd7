import { count } from "../lib/facts";
import { type Draft, OPENING, settingsOf } from "./draft";
import { Cautions, Faults, Notes } from "./Findings";
import { Options } from "./Option";
import type { Outline } from "./server";

function FirstRows({ outline: { columns, rows, rowCount } }: { outline: Outline }) {
  const title =
    rows.length < rowCount ? `The first ${rows.length} of ${count(rowCount, "row")}` : count(rowCount, "row");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, by keyboard too.
    <section class="first-rows" aria-label="First rows" tabIndex={0}>
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>
            {columns.map(({ name }, place) => (
              <th key={place}>{name.trim() || <span class="unseen">Column {place + 1}</span>}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, line) => (
            <tr key={line}>
              {cells.map((cell, place) => (
                <td key={place} class="clamp" title={cell}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function FileStep({ draft, outline }: { draft: Draft; outline: Outline }) {
  const settings = settingsOf(draft);
  const hasSheets = Boolean(draft.asked.sheet || settings.sheet);
  return (
    <>
      <Faults errors={outline.errors} />
      {!outline.errors.length && <FirstRows outline={outline} />}
      <Cautions advice={outline.advice} />
      <Options draft={draft} names={hasSheets ? ["sheet", "source"] : ["source"]} />
      {draft.isRecalled && (
        <p role="status">
          The columns and options are those of the last file of <b>{settings.source}</b>.
        </p>
      )}
      <details open={OPENING.some((name) => name !== "sheet" && name in draft.asked) || undefined}>
        <summary>If the rows look wrong</summary>
        <Notes {...outline} />
        <Options draft={draft} names={OPENING.filter((name) => name !== "sheet")} />
      </details>
    </>
  );
}
