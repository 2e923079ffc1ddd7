/** A form is some fields, and the edits that their values make. These are the forms of facts. */
import { type Edit, FactDetail } from "../api/generated";
import { request } from "../api/transport";
import { type Fact, sentence, span } from "../lib/facts";
import { isNumber, parseJson, printJson, showValue } from "../lib/json";
import { instantFromUtc, readTime, TIME_ADVICE } from "../lib/time";
import { type Nameable, resolve } from "./names";

export interface Field {
  name: string;
  label: string;
  initial?: string;
  hint?: string;
  placeholder?: string;
  required?: boolean;
  half?: boolean;
  control?: Nameable | "long" | "checkbox" | string[];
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
  /** Whether what it edits is no longer as the form shows it. */
  hasChanged?(): Promise<boolean>;
}

export const DATE = "2024, 2024-03 or 2024-03-05";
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

export const trimmed = (text: string | undefined) => text?.trim() || undefined;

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

export function time(label: string, text: string | undefined): string | undefined {
  if (!trimmed(text)) return undefined;
  const read = readTime(text ?? "");
  if (!read) throw new Error(`${label}: “${text}” is not a time. ${TIME_ADVICE}`);
  return read;
}

/** The values with each name turned into its key, and the edits that create what is new. */
async function withKeys(typed: Values): Promise<{ values: Values; creations: Edit[] }> {
  const kinds = { subject: "entity", object: "entity", predicate: "predicate", source: "source" } as const;
  const values: Values = { ...typed, object: typed.type === "entity" ? (typed.object ?? "") : "" };
  const creations: Edit[] = [];
  for (const [field, kind] of Object.entries(kinds)) {
    if (!trimmed(values[field])) continue;
    const { key, name, isNew } = await resolve(kind, values[field] ?? "");
    values[field] = key;
    if (isNew && kind === "entity") creations.push({ entityUpsert: { key, name } });
    if (isNew && kind === "source")
      creations.push({ sourceUpsert: { key, title: name, occurredAt: instant(values.occurredAt) } });
  }
  return { values, creations };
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
export const changeTest =
  (fields: Field[], values: Values) =>
  (...names: string[]) =>
    fields.some(({ name, initial }) => names.includes(name) && values[name] !== (initial ?? ""));

export const assertFact = (subject: string): Form => ({
  verb: "Add a fact",
  title: "Add a fact",
  about: "Type the name or the key of an entity or a source. One that is not on record is created.",
  fields: [
    { name: "subject", label: "Subject", control: "entity", initial: subject, required: true, half: true },
    { name: "predicate", label: "Predicate", control: "predicate", required: true, half: true },
    ...contentFields(),
    ...EVIDENCE,
  ],
  async edits(typed) {
    const { values, creations } = await withKeys(typed);
    return [...creations, assertion(values)];
  },
});

const assertion = (values: Values) => ({
  factAssert: {
    subject: values.subject ?? "",
    predicate: values.predicate ?? "",
    ...target(values),
    validFrom: time("True from", values.validFrom),
    validUntil: time("True until", values.validUntil),
    endUnknown: values.endUnknown ? true : undefined,
    qualifiers: json("Qualifiers", values.qualifiers),
    ...evidence(values),
  },
});

const changeOf = (fact: Fact) => async () =>
  (await request(FactDetail, { key: fact.key })).fact?.recordedAt !== fact.recordedAt;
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
  hasChanged: changeOf(fact),
  async edits(typed) {
    const { values, creations } = await withKeys(typed);
    const end = values.endUnknown ? { endUnknown: true } : { validUntil: time("True until", values.validUntil) };
    return [...creations, { factEnd: { key: fact.key, ...end, ...evidence(values) } }];
  },
});

export function correctFact(fact: Fact): Form {
  const fields = [...contentFields(fact), ...EVIDENCE];
  return {
    verb: "Correct",
    title: "Correct: we had part of it wrong",
    about: quoted(fact),
    fields,
    hasChanged: changeOf(fact),
    async edits(typed) {
      const { values, creations } = await withKeys(typed);
      const changed = changeTest(fields, values);
      const parts = {
        ...(changed("type", "object", "value") && target(values)),
        ...(changed("validFrom") && { validFrom: time("True from", values.validFrom) ?? null }),
        ...(changed("validUntil") && { validUntil: time("True until", values.validUntil) ?? null }),
        ...(changed("qualifiers") && { qualifiers: json("Qualifiers", values.qualifiers) ?? null }),
      };
      if (Object.keys(parts).length || !changed("source", "quote", "occurredAt")) {
        return [...creations, { factCorrect: { key: fact.key, ...parts, ...evidence(values) } }];
      }
      // A correction of nothing keeps no evidence. Saying the same again does.
      const same = {
        subject: fact.subject?.key ?? "",
        predicate: fact.predicate ?? "",
        endUnknown: fact.endKind === "UNKNOWN" ? "yes" : "",
      };
      return [...creations, assertion({ ...values, ...same })];
    },
  };
}

export const retractFact = (fact: Fact): Form => ({
  verb: "Retract",
  title: "Retract: it was never so",
  about: `${quoted(fact)} Earlier views of the record will still show it.`,
  fields: [],
  hasChanged: changeOf(fact),
  edits: () => [{ factRetract: { key: fact.key } }],
});
