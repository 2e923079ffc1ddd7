/** The two routes of an import, and their answers. */
import { ApiError, refusal, upload } from "../api/transport";
import type { Fact } from "../lib/facts";

export interface Advice {
  cause: string;
  /** The option that settles it. */
  option: string;
  choices: string[];
}

export interface Noted {
  notes: string[];
  advice: Record<string, Advice>;
  errors: { line: number | null; column: string | null; code: string; message: string; advice: Advice | null }[];
}

export interface Column {
  name: string;
  /** A field such as "subject"; or "fact", "qualifier" or "ignore". */
  meaning: string;
  key: string | null;
  usualKey: string;
  valueType: string | null;
  entityType: string | null;
  prefix: string | null;
  paths: string[];
}

export interface Outline extends Noted {
  source: string | null;
  date: string | null;
  remembered: Record<string, unknown>;
  columns: Column[];
  constants: Record<string, string>;
  isGraph: boolean;
  rows: string[][];
  rowCount: number;
}

export const OUTCOMES = ["added", "corrected", "ended", "withdrawn", "unchanged", "refused"] as const;

export interface Change extends Pick<Fact, "validFrom" | "validUntil" | "holdsFrom" | "holdsUntil" | "endKind"> {
  outcome: "added" | "corrected" | "ended" | "withdrawn";
  subject: string;
  predicate: string;
  object: string | null;
  value: string | null;
  qualifiers: string | null;
}

export interface Report extends Noted {
  ok: boolean;
  recordedAt: string | null;
  proposal: string | null;
  digest: string | null;
  summary: Record<(typeof OUTCOMES)[number] | "rows" | "entitiesCreated", number>;
  changes: Change[];
}

export interface Progress {
  stage: "reading" | "checking" | "writing";
  done: number;
  total: number | null;
}

export type Query = [string, string][];

/** A browser will not send a file that has been saved again since it was chosen, and blames the network. */
export class FileChanged extends Error {}

async function isReadable(file: File) {
  try {
    await file.slice(0, 1).arrayBuffer();
    return true;
  } catch {
    return false;
  }
}

export async function send<Answer extends Noted>(
  path: "/import" | "/import/outline",
  file: File,
  query: Query,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Answer> {
  const search = new URLSearchParams([["filename", file.name], ...query]);
  try {
    const reply = await upload<Answer>(`${path}?${search}`, file, signal, (line) => {
      if ("progress" in line) onProgress(line.progress as Progress);
    });
    if (!reply.body.notes) throw refusal(reply);
    return reply.body;
  } catch (error) {
    if (error instanceof ApiError && error.status === 0 && !(await isReadable(file))) {
      throw new FileChanged(
        `${file.name} has changed or moved since you chose it. Choose it again: your choices stay.`,
      );
    }
    throw error;
  }
}
