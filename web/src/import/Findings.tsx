/** What the server found in a file. Its messages name flags, so where it gives the cause alone, that is shown. */
import { count } from "../lib/facts";
import { Link } from "../state/navigation";
import { Problem } from "../ui/states";
import { isOfMapping } from "./choices";
import type { Advice, Column, Noted } from "./server";

const MOST_ERRORS = 8;

function Cause({ advice }: { advice: Advice }) {
  return (
    <>
      {advice.cause} {isOfMapping(advice.option) && <Link to={{ step: "columns" }}>See the columns</Link>}
    </>
  );
}

export function Faults({ errors, columns = [] }: { errors: Noted["errors"]; columns?: Column[] }) {
  if (!errors.length) return null;
  return (
    <Problem>
      {errors.slice(0, MOST_ERRORS).map(({ line, column, message, advice }, index) => {
        const place = [line && `Line ${line}`, columns.some(({ name }) => name.trim() === column) && column];
        return (
          <p key={index}>
            <b>{place.filter(Boolean).join(", ")}</b> {advice ? <Cause advice={advice} /> : message}
          </p>
        );
      })}
      {errors.length > MOST_ERRORS && <p>And {count(errors.length - MOST_ERRORS, "more", "more")}.</p>}
    </Problem>
  );
}

/** The notes that a choice could change. */
export function Cautions({ advice }: Pick<Noted, "advice">) {
  if (!Object.keys(advice).length) return null;
  return (
    <ul class="cautions" aria-label="To check">
      {Object.entries(advice).map(([note, parts]) => (
        <li key={note}>
          <Cause advice={parts} />
        </li>
      ))}
    </ul>
  );
}

export function Notes({ notes, advice }: Noted) {
  return (
    <ul class="note">
      {notes
        .filter((note) => !Object.hasOwn(advice, note))
        .map((note) => (
          <li key={note}>{note}</li>
        ))}
    </ul>
  );
}
