/** A fact that is only proposed comes as JSON. Here it takes the shape of one on record, so that it reads the same. */
import type { ClaimFragment, ProposedFragment } from "../api/generated";
import type { Fact } from "../lib/facts";

type Parts = Partial<Omit<Fact, "subject" | "object">> & { subject?: string; object?: string; endUnknown?: boolean };
type Names = { subjectName: string | null; objectName: string | null };

const named = (key: string | undefined, name: string | null) => (key ? { key, name, type: null } : null);

const BLANK = { value: null, qualifiers: null, confidence: null, validFrom: null, validUntil: null, endKind: "OPEN" };

function drafted(parts: Parts, names: Names, base?: Fact | null): Fact {
  const fact = { ...BLANK, ...base, ...parts };
  return {
    ...fact,
    subject: named(parts.subject, names.subjectName) ?? base?.subject,
    object: named(parts.object, names.objectName) ?? base?.object ?? null,
    holdsFrom: fact.holdsFrom ?? fact.validFrom,
    holdsUntil: fact.holdsUntil ?? fact.validUntil,
  } as Fact;
}

export interface Draft {
  kind: string;
  before: Fact | null;
  after: Fact | null;
}

/** Null for a change of an entity, a source or a predicate. */
export function draftOfChange(change: ProposedFragment): Draft | null {
  const [before, after] = [change.before, change.after] as (Parts | null)[];
  const latest = after ?? before;
  if (!latest?.subject || !latest.predicate) return null;
  const draft = (parts?: Parts | null) =>
    parts ? drafted(parts, { ...change, objectName: parts.object === latest.object ? change.objectName : null }) : null;
  return { kind: change.kind, before: draft(before), after: draft(after) };
}

const KINDS = { factAssert: "ASSERTED", factEnd: "ENDED", factCorrect: "CORRECTED", factRetract: "RETRACTED" };

export function draftOfStatement(statement: ClaimFragment): Draft {
  const [[name, parts]] = Object.entries(statement.edit as object) as [[keyof typeof KINDS, Parts]];
  const { fact: before } = statement;
  const isEnded = name === "factEnd" || parts.endUnknown;
  const ending = parts.validUntil ? "STATED" : isEnded ? "UNKNOWN" : "validUntil" in parts ? "OPEN" : before?.endKind;
  // An edit does not say when an undated fact holds from, and with no such date it would read as timeless.
  const whole = { holdsFrom: before ? before.holdsFrom : "now", ...parts, endKind: ending ?? "OPEN" } as Parts;
  const after = before && name === "factRetract" ? null : drafted(whole, statement, before);
  return { kind: KINDS[name], before, after };
}
