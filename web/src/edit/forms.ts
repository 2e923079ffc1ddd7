/** Each edit that the explorer offers: its fields, and the edits that their values make. */
import { type Edit, EntityName, SourceDetail, type SourceDetailQuery, type SuggestionsQuery } from "../api/generated";
import { request } from "../api/transport";
import { type Entity, type Fact, nameOf, sentence, span } from "../lib/facts";
import { isNumber, parseJson, printJson, showValue } from "../lib/json";
import { instantFromUtc } from "../lib/time";

export interface Field {
  name: string;
  label: string;
  initial?: string;
  hint?: string;
  placeholder?: string;
  required?: boolean;
  half?: boolean;
  control?: "entity" | "source" | "predicate" | "long" | "checkbox" | string[];
  when?(values: Values): boolean;
}

export type Values = Record<string, string>;

export interface Form {
  /** The button's label. */
  verb: string;
  title: string;
  about: string;
  fields: Field[];
  edits(values: Values): Edit[] | Promise<Edit[]>;
}

const DATE = "2024, 2024-03 or 2024-03-05";
const TYPES = ["entity", "text", "number", "JSON"];

export const happened = (initial?: string | null): Field => ({
  name: "occurredAt",
  label: "Happened (UTC)",
  placeholder: "2024-03-05 09:30",
  initial: initial ?? "",
  half: true,
});

const EVIDENCE: Field[] = [
  { name: "source", label: "Source", control: "source", half: true },
  happened(),
  { name: "quote", label: "Quote" },
];

const trimmed = (text: string | undefined) => text?.trim() || undefined;

export function instant(text: string | undefined): string | undefined {
  if (!trimmed(text)) return undefined;
  const read = instantFromUtc(text ?? "");
  if (!read) throw new Error(`Happened (UTC): write “${text}” as a date and time, such as 2024-03-05 09:30.`);
  return read;
}

function json(label: string, text: string | undefined): unknown {
  try {
    return trimmed(text) === undefined ? undefined : parseJson(text ?? "");
  } catch (error) {
    throw new Error(`${label} is not valid JSON: ${(error as Error).message}.`);
  }
}

function value({ type, value: text = "" }: Values): unknown {
  if (type === "text") return text;
  if (type === "JSON") return json("The value", text);
  if (!/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(text.trim())) {
    throw new Error(`“${text}” is not a number. Write digits only, such as 28000 or 0.25.`);
  }
  return parseJson(text);
}

const evidence = (values: Values) => ({
  source: trimmed(values.source),
  quote: trimmed(values.quote),
  occurredAt: instant(values.occurredAt),
});

/** The edits that create the entities and the source that a form names, where they are new. */
async function creations({ subject, object, type, source }: Values): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const key of new Set([trimmed(subject), type === "entity" ? trimmed(object) : undefined])) {
    if (key && !(await request(EntityName, { key })).entity) edits.push({ entityUpsert: { key, name: key } });
  }
  const key = trimmed(source);
  if (key && !(await request(SourceDetail, { key })).source) edits.push({ sourceUpsert: { key } });
  return edits;
}

function contentFields(fact?: Fact): Field[] {
  const held = fact?.value;
  const type = !fact || fact.object ? "entity" : typeof held === "string" ? "text" : isNumber(held) ? "number" : "JSON";
  return [
    { name: "type", label: "Points to", control: TYPES, initial: type, half: true },
    {
      name: "object",
      label: "Object",
      control: "entity",
      initial: fact?.object?.key,
      required: true,
      half: true,
      when: (v) => v.type === "entity",
    },
    {
      name: "value",
      label: "Value",
      control: typeof held === "string" && /[\r\n]/.test(held) ? "long" : undefined,
      initial: type === "entity" ? "" : showValue(held),
      required: true,
      half: true,
      when: (v) => v.type !== "entity",
    },
    { name: "validFrom", label: "True from", placeholder: DATE, initial: fact?.validFrom ?? "", half: true },
    // A derived end is not part of what was stated.
    {
      name: "validUntil",
      label: "True until",
      placeholder: DATE,
      initial: (fact?.endKind === "STATED" && fact.validUntil) || "",
      half: true,
    },
    {
      name: "qualifiers",
      label: "Qualifiers",
      placeholder: '{"currency": "EUR"}',
      initial: Object.keys(fact?.qualifiers ?? {}).length ? printJson(fact?.qualifiers) : "",
    },
  ];
}

const target = (values: Values) =>
  values.type === "entity" ? { object: trimmed(values.object) } : { value: value(values) };

/** Tells whether any of the named fields differs from what the form opened with. */
const changeTest =
  (fields: Field[], values: Values) =>
  (...names: string[]) =>
    fields.some(({ name, initial }) => names.includes(name) && values[name] !== (initial ?? ""));

export const assertFact = (subject: string): Form => ({
  verb: "Add a fact",
  title: "Add a fact",
  about: "Choose an entity or a source from the matches, or type a new key to create it.",
  fields: [
    { name: "subject", label: "Subject", control: "entity", initial: subject, required: true, half: true },
    { name: "predicate", label: "Predicate", control: "predicate", required: true, half: true },
    ...contentFields(),
    ...EVIDENCE,
  ],
  edits: async (values) => [
    ...(await creations(values)),
    {
      factAssert: {
        subject: trimmed(values.subject) ?? "",
        predicate: trimmed(values.predicate) ?? "",
        ...target(values),
        validFrom: trimmed(values.validFrom),
        validUntil: trimmed(values.validUntil),
        qualifiers: json("Qualifiers", values.qualifiers),
        ...evidence(values),
      },
    },
  ],
});

/** Refuses the edit if the fact has changed since it was shown. */
const asShown = (fact: Fact) => ({ key: fact.key, ifRecordedAt: fact.recordedAt });
const quoted = (fact: Fact) => `${sentence(fact)}, ${span(fact)}.`;

export const endFact = (fact: Fact): Form => ({
  verb: "End",
  title: "End: the world changed",
  about: quoted(fact),
  fields: [
    {
      name: "validUntil",
      label: "True until",
      placeholder: DATE,
      required: true,
      when: (values) => !values.endUnknown,
    },
    { name: "endUnknown", label: "It ended, but we don’t know when", control: "checkbox" },
    ...EVIDENCE,
  ],
  edits: async (values) => {
    const end = values.endUnknown ? { endUnknown: true } : { validUntil: trimmed(values.validUntil) };
    return [...(await creations(values)), { factEnd: { ...asShown(fact), ...end, ...evidence(values) } }];
  },
});

export function correctFact(fact: Fact): Form {
  const fields = [...contentFields(fact), ...EVIDENCE];
  return {
    verb: "Correct",
    title: "Correct: we had part of it wrong",
    about: quoted(fact),
    fields,
    async edits(values) {
      const changed = changeTest(fields, values);
      const factCorrect = {
        ...asShown(fact),
        ...(changed("type", "object", "value") && target(values)),
        ...(changed("validFrom") && { validFrom: trimmed(values.validFrom) ?? null }),
        ...(changed("validUntil") && { validUntil: trimmed(values.validUntil) ?? null }),
        ...(changed("qualifiers") && { qualifiers: json("Qualifiers", values.qualifiers) ?? null }),
        ...evidence(values),
      };
      return [...(await creations(values)), { factCorrect }];
    },
  };
}

export const retractFact = (fact: Fact): Form => ({
  verb: "Retract",
  title: "Retract: it was never so",
  about: `${quoted(fact)} Earlier views of the record will still show it.`,
  fields: [],
  edits: () => [{ factRetract: asShown(fact) }],
});

export function editEntity(entity: Entity): Form {
  const fields: Field[] = [
    { name: "name", label: "Name", initial: entity.name ?? "", half: true },
    { name: "type", label: "Type", initial: entity.type ?? "", half: true },
    { name: "nameFrom", label: "Renamed on", placeholder: DATE, hint: "Leave it empty to correct the latest name." },
  ];
  return {
    verb: "Name and type",
    title: `Edit ${nameOf(entity)}`,
    about: "A renaming in the world has a date; a correction has none.",
    fields,
    edits(values) {
      const changed = changeTest(fields, values);
      const name = changed("name", "nameFrom") && {
        name: trimmed(values.name) ?? null,
        nameFrom: trimmed(values.nameFrom),
      };
      return [
        { entityUpsert: { key: entity.key, ...name, ...(changed("type") && { type: trimmed(values.type) ?? null }) } },
      ];
    },
  };
}

export const mergeEntity = (entity: Entity): Form => ({
  verb: "Merge",
  title: `Merge ${nameOf(entity)}`,
  about: "From now on its facts are read as the other entity’s. Earlier views of the record still show two.",
  fields: [{ name: "into", label: "Into", control: "entity", required: true }],
  edits: (values) => [{ entityMerge: { key: entity.key, into: trimmed(values.into) ?? "" } }],
});

export function editSource(source: NonNullable<SourceDetailQuery["source"]>): Form {
  const fields: Field[] = [
    { name: "title", label: "Title", initial: source.title ?? "", half: true },
    happened(source.occurredAt),
    { name: "uri", label: "Address", initial: source.uri ?? "" },
    { name: "text", label: "Text", control: "long", initial: source.text ?? "" },
  ];
  return {
    verb: "Edit",
    title: "Edit a source",
    about: "Its undated facts count from when it happened, so changing that can move them.",
    fields,
    edits(values) {
      const changed = changeTest(fields, values);
      const texts = ["title", "uri", "text"]
        .filter((name) => changed(name))
        .map((name) => [name, values[name] || null]);
      const date = changed("occurredAt") && { occurredAt: instant(values.occurredAt) ?? null };
      return [{ sourceUpsert: { key: source.key, ...Object.fromEntries(texts), ...date } }];
    },
  };
}

export const retractSource = (key: string): Form => ({
  verb: "Retract",
  title: "Retract a source",
  about: "All that it says is withdrawn. Facts that other sources support stay.",
  fields: [],
  edits: () => [{ sourceRetract: { key } }],
});

export function declarePredicate(suggestion: SuggestionsQuery["suggestions"][number]): Form {
  const { predicate, functional, inverseFunctional, onePerPair } = suggestion;
  return {
    verb: "Accept",
    title: `Declare “${predicate}” one at a time`,
    about: "A fact with no stated end will end where the next one begins. Withdrawing the declaration undoes that.",
    fields: [],
    edits: () => [{ predicateDeclare: { key: predicate, functional, inverseFunctional, onePerPair } }],
  };
}
