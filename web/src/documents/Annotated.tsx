/** A text with its quotes marked, and beside each paragraph the notes that rest on it. */
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";

/** In code points, as the API counts. */
interface Span {
  start: number;
  end: number;
}

export interface Note {
  key: string;
  span: Span | null;
  content: ComponentChildren;
}

type Placed = Note & { span: Span };
type Row = Span & { notes: Note[] };

/** Each line that is quoted starts a row, unless a quote runs into it. The lines between make rows with no notes. */
function rowsOf(letters: string[], placed: Placed[]): Row[] {
  const rows: Row[] = [];
  for (const note of placed.toSorted((a, b) => a.span.start - b.span.start)) {
    const start = letters.lastIndexOf("\n", note.span.start) + 1;
    const lineEnd = letters.indexOf("\n", note.span.end);
    const end = lineEnd < 0 ? letters.length : lineEnd + 1;
    const last = rows.at(-1);
    if (last && start < last.end) {
      last.end = Math.max(last.end, end);
      last.notes.push(note);
    } else {
      if (start > (last?.end ?? 0)) rows.push({ start: last?.end ?? 0, end: start, notes: [] });
      rows.push({ start, end, notes: [note] });
    }
  }
  const done = rows.at(-1)?.end ?? 0;
  return done < letters.length ? [...rows, { start: done, end: letters.length, notes: [] }] : rows;
}

function Line({ letters, row }: { letters: string[]; row: Row }) {
  const [active, setActive] = useState<Span | null>(null);
  const spans = row.notes.flatMap(({ span }) => span ?? []);
  const cuts = [...new Set([row, ...spans].flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  const pieces = cuts.slice(0, -1).map((start, index) => {
    const piece = letters.slice(start, cuts[index + 1]).join("");
    const covers = (span: Span | null) => span && span.start <= start && start < span.end;
    return spans.some(covers) ? (
      <mark key={start} class={covers(active) ? "active" : undefined}>
        {piece}
      </mark>
    ) : (
      piece
    );
  });
  return (
    <div class="annotated">
      {pieces.length > 0 && <p dir="auto">{pieces}</p>}
      {row.notes.length > 0 && (
        <ul onPointerLeave={() => setActive(null)} onFocusOut={() => setActive(null)}>
          {row.notes.map(({ key, span, content }) => (
            <li key={key} onPointerEnter={() => setActive(span)} onFocusIn={() => setActive(span)}>
              {content}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** `offset` is where `text` starts in the source that the spans count in. A note with no span comes last. */
export function Annotated({ text, notes, offset = 0 }: { text: string; notes: Note[]; offset?: number }) {
  const letters = useMemo(() => Array.from(text), [text]);
  const placed = notes.flatMap(({ span, ...note }) =>
    span ? { ...note, span: { start: span.start - offset, end: span.end - offset } } : [],
  );
  const loose = notes.filter(({ span }) => !span);
  const rows = [...rowsOf(letters, placed), ...(loose.length ? [{ start: 0, end: 0, notes: loose }] : [])];
  return rows.map((row) => <Line key={`${row.start}-${row.end}`} letters={letters} row={row} />);
}
