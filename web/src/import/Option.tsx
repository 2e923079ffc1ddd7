/** The control for each option of an import. */
import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { ImportSources } from "../api/generated";
import { useRead } from "../api/queries";
import { type Draft, set, settingsOf } from "./draft";

interface Control {
  label: string;
  hint?: string;
  placeholder?: string;
  /** A list of values with their labels, or else the kind of input. */
  input?: Record<string, string> | "tick" | "lines";
  suggestions?: () => string[];
}

const FOUND = { "": "As the file shows" };

const CONTROLS: Record<string, Control> = {
  sheet: { label: "Sheet or list" },
  format: {
    label: "Format",
    input: {
      ...FOUND,
      ...{ csv: "CSV", tsv: "TSV", xlsx: "Excel", json: "JSON", jsonl: "JSON Lines" },
      ...{ turtle: "Turtle", ntriples: "N-Triples", nquads: "N-Quads" },
    },
  },
  delimiter: {
    label: "Between cells",
    input: { ...FOUND, ",": "Commas", ";": "Semicolons", "\t": "Tabs", "|": "Bars" },
  },
  encoding: {
    label: "Encoding",
    input: {
      ...FOUND,
      ...{ "utf-8": "UTF-8", cp1252: "Western European", cp1250: "Central European", cp1251: "Cyrillic" },
      ...{ cp1253: "Greek", cp1254: "Turkish", cp1255: "Hebrew", cp1256: "Arabic", cp1257: "Baltic" },
      ...{ shift_jis: "Japanese", gb18030: "Simplified Chinese", big5: "Traditional Chinese", cp949: "Korean" },
    },
  },
  columns: { label: "Column names, if it has no header", placeholder: "id, name, salary" },
  missing: {
    label: "The source’s facts that this file lacks",
    input: { "": "Stay as they are", end: "Have ended", retract: "Were never so" },
    hint: "For a list of what is current, choose “Have ended”: the past is kept.",
  },
  "occurred-at": { label: "The file was true on", placeholder: "Today", hint: "A day, such as 2024-03-05." },
  ends: {
    label: "An end date is",
    input: { "": "The first on which it does not hold", inclusive: "The last on which it holds" },
  },
  "date-order": {
    label: "Dates have",
    input: { ...FOUND, dmy: "The day first", mdy: "The month first", ymd: "The year first" },
  },
  timezone: {
    label: "Time zone",
    hint: "For times with no offset.",
    placeholder: "Europe/Paris",
    suggestions: () => ["UTC", ...Intl.supportedValuesOf("timeZone")],
  },
  "first-year": { label: "Two-digit years start in", placeholder: "1950", hint: "1950 reads them as 1950 to 2049." },
  decimal: { label: "Decimals have", input: { ...FOUND, point: "A point (1.5)", comma: "A comma (1,5)" } },
  null: { label: "Text that means an empty cell", input: "lines", hint: "One on each line." },
  reason: { label: "Reason", hint: "Kept with the commit." },
  "recorded-at": {
    label: "Record it as known at",
    placeholder: "2024-03-05T09:30:00Z",
    hint: "To load old files, oldest first, into a new workspace.",
  },
  "skip-bad": { label: "Skip the rows that cannot be read", input: "tick" },
  force: { label: "Go ahead even if most of the source is gone", input: "tick" },
};

export const hasControl = (option: string) => option === "source" || option in CONTROLS;

interface Bound {
  label: string;
  hint?: string;
  value: string;
  onChange(value: string): void;
}

function Labelled({ label, hint, children }: Bound & { children(id: string): ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>
        <span>{label}</span>
      </label>
      {children(id)}
      {hint && <span class="note">{hint}</span>}
    </div>
  );
}

/** A value that the list lacks, as one remembered from the command line may, is listed as it is. */
export function Select(props: Bound & { among: [string, string][] }) {
  const { value, among, onChange } = props;
  const listed = among.some(([each]) => each === value) ? among : [...among, [value, value]];
  return (
    <Labelled {...props}>
      {(id) => (
        <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {listed.map(([each, label]) => (
            <option key={each} value={each}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** Tells of its text when it is left, or on Enter, since a change may send the whole file again. */
export function Text(props: Bound & { placeholder?: string; lines?: boolean; suggestions?: string[] }) {
  const { value, placeholder, lines, suggestions, onChange } = props;
  const [text, setText] = useState(value);
  useEffect(() => setText(value), [value]);
  const read = (event: Event) => (event.currentTarget as HTMLInputElement).value;
  const bound = {
    value: text,
    placeholder,
    onInput: (event: Event) => setText(read(event)),
    onChange: (event: Event) => onChange(read(event).trim()),
  };
  return (
    <Labelled {...props}>
      {(id) => (
        <>
          {lines ? (
            <textarea id={id} rows={2} {...bound} />
          ) : (
            <input id={id} autocomplete="off" list={suggestions && `${id}-list`} {...bound} />
          )}
          {suggestions && (
            <datalist id={`${id}-list`}>
              {suggestions.map((each) => (
                <option key={each} value={each} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Labelled>
  );
}

function Source({ value, rivals }: { value: string; rivals: string[] }) {
  const sources = useRead(ImportSources, {}).data?.sources.nodes ?? [];
  const remembering = sources.filter(({ reading }) => reading);
  const keys = [...new Set([...rivals, ...[...remembering, ...sources].map(({ key }) => key)])];
  const isKnown = keys.includes(value);
  const onChange = (key: string) => set("source", key);
  const hint = "Give each month’s file the same source: only then can it end what the last one said.";
  return (
    <>
      {keys.length > 0 && (
        <Select
          label="Source"
          value={isKnown ? value : ""}
          among={[["", "A new source"], ...keys.map((key): [string, string] => [key, key])]}
          hint={isKnown ? hint : undefined}
          onChange={onChange}
        />
      )}
      {!isKnown && <Text label="Name of the source" value={value} hint={hint} onChange={onChange} />}
    </>
  );
}

function Option({ draft, name }: { draft: Draft; name: string }) {
  const value = settingsOf(draft)[name] ?? "";
  const choices = draft.asked[name] ?? [];
  if (name === "source") return <Source value={value} rivals={choices} />;
  const { input, suggestions, ...words } = CONTROLS[name] as Control;
  const bound = { ...words, value, onChange: (next: string) => set(name, next) };
  if (input === "tick") {
    return (
      <label class="tick">
        <input type="checkbox" checked={value !== ""} onChange={() => set(name, value ? "" : "true")} />
        {words.label}
      </label>
    );
  }
  if (typeof input === "object") return <Select {...bound} among={Object.entries(input)} />;
  if (choices.length) {
    return (
      <Select {...bound} among={[...Object.entries(FOUND), ...choices.map((each): [string, string] => [each, each])]} />
    );
  }
  return <Text {...bound} lines={input === "lines"} suggestions={suggestions?.()} />;
}

export function Options({ draft, names }: { draft: Draft; names: string[] }) {
  return (
    <div class="controls">
      {names.map((name) => (
        <Option key={name} draft={draft} name={name} />
      ))}
    </div>
  );
}
