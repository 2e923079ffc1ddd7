/** The import in hand. It outlives its page, so that a look at another one loses no choice and stops nothing. */
import { useEffect, useState } from "preact/hooks";
import { resolve } from "../edit/names";
import {
  type Mapping,
  mappingOf,
  mappingQuery,
  rememberedSettings,
  type Settings,
  settingsQuery,
  withColumn,
} from "./choices";
import { type Noted, type Outline, type Progress, type Query, type Report, send } from "./server";

export interface Draft {
  file: File;
  outline?: Outline;
  /** What the file's name and the source's memory suggest. What is `chosen` comes first. */
  suggested: Settings;
  chosen: Settings;
  isRecalled: boolean;
  mapping?: Mapping;
  isMappedByHand: boolean;
  /** The latest preview, or refusal. */
  report?: Report;
  /** The report answers the choices as they are now. */
  isCurrent: boolean;
  /** Each option that the server has asked about, with the values that it suggested. */
  asked: Record<string, string[]>;
  doing?: "outline" | "preview" | "import";
  progress?: Progress;
  failure?: Error;
  /** The preview of an import that was stopped, to tell by the next one whether it had been made. */
  stopped?: Report;
  /** The import was refused, since it would no longer have done what its preview showed. */
  isOvertaken?: boolean;
}

/** These change what the columns are. */
export const OPENING = ["sheet", "format", "delimiter", "encoding", "columns"];

let draft: Draft | undefined;
let running: AbortController | undefined;
const listeners = new Set<(draft: Draft | undefined) => void>();

function publish(next: Draft | undefined) {
  draft = next;
  for (const listener of listeners) listener(next);
}

const update = (change: Partial<Draft>) => publish(draft && { ...draft, ...change });

export function useDraft() {
  const [, show] = useState(draft);
  useEffect(() => {
    listeners.add(show);
    show(draft);
    return () => listeners.delete(show);
  }, []);
  return draft;
}

export const settingsOf = ({ suggested, chosen }: Draft): Settings => ({ ...suggested, ...chosen });

/** Only the latest request counts: it stops the one before, and gives nothing if it is stopped itself. */
async function ask<Answer extends Noted>(doing: Draft["doing"], file: File, query: Query) {
  running?.abort();
  running = new AbortController();
  const { signal } = running;
  update({ doing, progress: undefined, failure: undefined });
  try {
    const path = doing === "outline" ? "/import/outline" : "/import";
    const answer = await send<Answer>(path, file, query, signal, (progress) => update({ progress }));
    if (signal.aborted) return;
    const advice = [...answer.errors.flatMap((error) => error.advice ?? []), ...Object.values(answer.advice)];
    const asked = Object.fromEntries(advice.map(({ option, choices }) => [option, choices]));
    update({ doing: undefined, asked: { ...draft?.asked, ...asked } });
    return answer;
  } catch (error) {
    if (!signal.aborted) update({ doing: undefined, failure: error as Error });
  }
}

/** With `recall`, the source's memory has its say, unless the columns have been mapped by hand. */
export async function look(recall = !draft?.outline) {
  if (!draft) return;
  const { file, mapping, isMappedByHand, isRecalled, chosen } = draft;
  const recalls = recall && !isMappedByHand;
  const settings = Object.entries(recalls ? chosen : settingsOf(draft));
  const query = settingsQuery(Object.fromEntries(settings.filter(([name]) => [...OPENING, "source"].includes(name))));
  if (!recalls)
    query.push(["fresh", "true"], ...(mapping && (isMappedByHand || isRecalled) ? mappingQuery(mapping) : []));
  const outline = await ask<Outline>("outline", file, query);
  if (!outline) return;
  const named = { source: outline.source ?? "", "occurred-at": outline.date ?? "" };
  update({
    outline,
    ...(recalls && {
      suggested: { ...named, ...rememberedSettings(outline) },
      isRecalled: Object.keys(outline.remembered).length > 0,
    }),
    ...(!outline.errors.length && { mapping: outline.isGraph ? undefined : mappingOf(outline) }),
  });
}

/** A file of the same name has been mended, and keeps the choices. */
export function choose(file: File) {
  if (draft?.doing === "import") return;
  const blank = { suggested: {}, chosen: {}, asked: {}, isRecalled: false, isMappedByHand: false };
  publish({ ...(draft?.file.name === file.name ? draft : blank), file, report: undefined, isCurrent: false });
  look();
}

function changed(change: Partial<Draft>) {
  if (draft?.doing === "preview") interrupt();
  update({
    ...change,
    isCurrent: false,
    stopped: undefined,
    isOvertaken: false,
    ...(draft?.outline && { failure: undefined }),
  });
}

export function set(option: string, value: string) {
  if (!draft || (settingsOf(draft)[option] ?? "") === value) return;
  changed({ chosen: { ...draft.chosen, [option]: value } });
  if (option === "source" ? value : OPENING.includes(option)) look(option === "source");
}

export const setMapping = (mapping: Mapping) => changed({ mapping, isMappedByHand: true });

/** A predicate typed as the explorer shows it is the one on record. */
export async function setPredicate(place: number, text: string) {
  const keyed = (key: string) => {
    const [mapping, column] = [draft?.mapping, draft?.mapping?.columns[place]];
    if (mapping && column && column.key !== key) setMapping(withColumn(mapping, place, { ...column, key }));
  };
  keyed(text);
  const found = text && (await resolve("predicate", text).catch((failure) => update({ failure })));
  if (found && draft?.mapping?.columns[place]?.key === text) keyed(found.key);
}

/** It says everything, so the source's memory adds nothing that the page does not show. */
function wholeQuery(draft: Draft): Query {
  const mapped: Query = draft.mapping ? mappingQuery(draft.mapping) : [["fresh", "true"]];
  return [...settingsQuery(settingsOf(draft)), ...mapped];
}

export async function preview() {
  const report = draft && (await ask<Report>("preview", draft.file, [...wholeQuery(draft), ["dry-run", "true"]]));
  if (report) update({ report, isCurrent: true });
}

/** It asks the draft itself, since an effect may run with one that has been replaced. */
export function previewIfDue() {
  if (draft && !draft.isCurrent && !draft.doing && !draft.failure) preview();
}

/** The report, if the import was made. */
export async function commit() {
  if (!draft) return;
  update({ stopped: undefined, isOvertaken: false });
  const guard = settingsQuery({ "if-digest": draft.report?.digest ?? "" });
  const report = await ask<Report>("import", draft.file, [...wholeQuery(draft), ...guard]);
  if (report?.ok) return report;
  if (report?.errors.some(({ code }) => code === "STALE")) update({ isOvertaken: true, isCurrent: false });
  else if (report) update({ report });
}

/** The server gives up an import whose connection closes. */
function interrupt() {
  running?.abort();
  update({ doing: undefined });
}

export function stop() {
  interrupt();
  update({ stopped: draft?.report, isCurrent: false });
}

export function discard() {
  running?.abort();
  publish(undefined);
}
