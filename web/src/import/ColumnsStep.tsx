import { Workspace } from "../api/generated";
import { useRead } from "../api/queries";
import { holdsKeys, isGiven, isRepeat, type Mapping, suits, withColumn, withPaths, withRows } from "./choices";
import { look, setMapping, setPredicate } from "./draft";
import { Select, Text } from "./Option";
import type { Column, Outline } from "./server";

const MEANINGS: Record<string, string> = {
  subject: "Key of the subject",
  subject_name: "Name of the subject",
  subject_type: "Type of the subject",
  subject_alias: "Alias of the subject",
  fact: "A value",
  link: "A link to another entity",
  predicate: "Predicate",
  object: "Key of the object",
  object_name: "Name of the object",
  object_type: "Type of the object",
  value: "Value",
  value_type: "Type of the value",
  valid_from: "Start date",
  valid_until: "End date",
  end_unknown: "Whether it ended, at an unknown time",
  qualifier: "A qualifier",
  qualifiers: "Qualifiers, as JSON",
  confidence: "Confidence",
  source: "Source",
  quote: "Quote",
  occurred_at: "When it was said",
  timeless: "Whether it is timeless",
  ignore: "Left out",
};
const VALUE_TYPES = {
  "": "As the cells show",
  STRING: "Text",
  NUMBER: "Number",
  DATE: "Date",
  BOOLEAN: "True or false",
  JSON: "JSON",
};
const ROWS = {
  entity: ["An entity", "Each column says something of it, as in a staff list."],
  fact: ["A fact", "It has a subject, a predicate, and an object or a value."],
};
const CONSTANTS = [
  ...["subject", "predicate", "object", "value", "valid_from", "valid_until"],
  ...["subject_name", "subject_type", "object_name", "object_type", "qualifiers", "confidence", "quote"],
];

function ColumnChoice({ mapping, place, outline }: { mapping: Mapping; place: number; outline: Outline }) {
  const column = mapping.columns[place] as Column;
  const predicates = useRead(Workspace, {}).data?.predicates.map(({ key }) => key);
  const { meaning } = column;
  const isLink = meaning === "fact" && holdsKeys(column);
  const name = column.name.trim() || `Column ${place + 1}`;
  const change = (parts: Partial<Column>) => setMapping(withColumn(mapping, place, { ...column, ...parts }));
  const bound = (part: "key" | "valueType" | "entityType" | "prefix") => ({
    value: column[part] ?? "",
    onChange: (value: string) => change({ [part]: value }),
  });
  const mean = (next: string) =>
    change({
      meaning: next === "link" ? "fact" : next,
      valueType: next === "link" ? "ENTITY" : null,
      key: meaning === "fact" && next !== "qualifier" ? column.key : null,
    });
  const open = () => {
    setMapping(withPaths(mapping, place));
    look();
  };
  const at = outline.columns.findIndex((each) => each.name === column.name);
  const samples = new Set(outline.rows.map((cells) => cells[at]).filter(Boolean));
  const offered = Object.entries(MEANINGS).filter(([each]) => suits(each === "link" ? "fact" : each, mapping.rows));
  return (
    <fieldset class={meaning === "ignore" ? "column left-out" : "column"} aria-label={name}>
      <div>
        <b>{name}</b>
        <p class="note clamp">{[...samples].slice(0, 3).join(", ") || "Empty in the first rows"}</p>
        {column.paths.length > 0 && (
          <button type="button" class="small" onClick={open}>
            Split into its parts
          </button>
        )}
      </div>
      {isRepeat(mapping.columns, place) ? (
        <p class="note">An earlier column has this name. Rename one in the file to choose what this one is.</p>
      ) : (
        <div class="controls">
          <Select label="Holds" value={isLink ? "link" : meaning} among={offered} onChange={mean} />
          {meaning === "fact" && (
            <Text
              label="Predicate"
              value={column.key || column.usualKey}
              onChange={(text) => setPredicate(place, text)}
              suggestions={predicates}
            />
          )}
          {meaning === "qualifier" && <Text label="Called" placeholder={name} {...bound("key")} />}
          {["fact", "value"].includes(meaning) && !isLink && (
            <Select label="Read as" among={Object.entries(VALUE_TYPES)} {...bound("valueType")} />
          )}
          {holdsKeys(column) && <Text label="Type of entity" {...bound("entityType")} />}
          {holdsKeys(column) && <Text label="Text before each key" {...bound("prefix")} />}
        </div>
      )}
    </fieldset>
  );
}

export function ColumnsStep({ mapping, outline }: { mapping: Mapping | undefined; outline: Outline }) {
  if (!mapping) return <p>This format says for itself what everything in it means, so there is nothing to choose.</p>;
  const { constants, rows } = mapping;
  const hasOtherEnd = isGiven(mapping, "object") || isGiven(mapping, "value");
  const open = CONSTANTS.filter(
    (field) => suits(field, rows) && !isGiven(mapping, field) && !(hasOtherEnd && ["object", "value"].includes(field)),
  );
  const isNeeded = open.some((field) => ["subject", "predicate", "object"].includes(field) || constants[field]);
  return (
    <>
      <fieldset class="row-kinds">
        <legend>Each row is</legend>
        {Object.entries(ROWS).map(([kind, [label, about]]) => (
          <label key={kind}>
            <input
              type="radio"
              name="rows"
              checked={kind === rows}
              onChange={() => setMapping(withRows(mapping, kind as Mapping["rows"]))}
            />
            <b>{label}</b>
            <span class="note">{about}</span>
          </label>
        ))}
      </fieldset>
      <div>
        {mapping.columns.map((_, place) => (
          <ColumnChoice key={place} mapping={mapping} place={place} outline={outline} />
        ))}
      </div>
      <details open={isNeeded || undefined}>
        <summary>The same in every row</summary>
        <fieldset class="controls" aria-label="The same in every row">
          {open.map((field) => (
            <Text
              key={field}
              label={MEANINGS[field] ?? field}
              value={constants[field] ?? ""}
              onChange={(text) => setMapping({ ...mapping, constants: { ...constants, [field]: text } })}
            />
          ))}
        </fieldset>
      </details>
    </>
  );
}
