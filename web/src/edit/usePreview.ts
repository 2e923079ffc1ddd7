/** Every edit takes two steps: a dry run that shows all it would change, then those very changes or none. */
import { useMutation } from "@tanstack/preact-query";
import { Commit, type Edit } from "../api/generated";
import { request } from "../api/transport";
import type { Form, Values } from "./forms";

// crypto.randomUUID is missing on a page served over plain HTTP.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const OVERTAKEN = "The record changed after your preview, so nothing was written. This is what it would do now.";
const CHANGED = "This has changed since the view that you opened it from. The preview starts from how it stands now.";

interface Plan {
  edits: Edit[];
  /** Makes a second try after a lost answer safe. */
  idempotencyKey: string;
  ifDigest: string | null;
}

export function usePreview(form: Form, onDone: (recordedAt: string | undefined, proposed: boolean) => void) {
  // The values go in as variables: a mutation's function is renewed after a render, too late for a quick Enter.
  const preview = useMutation({
    async mutationFn({ values, overtaken }: { values: Values; overtaken?: boolean }) {
      const edits = await form.edits(values);
      const { commit, digest, userErrors } = (await request(Commit, { edits, dryRun: true })).commit;
      const warning = overtaken ? OVERTAKEN : (await form.hasChanged?.()) && CHANGED;
      const plan: Plan | null = commit && { edits, idempotencyKey: newKey(), ifDigest: digest };
      return { plan, changes: commit?.changes, userErrors, warning };
    },
  });
  const write = useMutation({
    async mutationFn({ plan, values }: { plan: Plan; values: Values }) {
      const reason = values.reason?.trim() || null;
      const { commit, proposal, userErrors } = (await request(Commit, { ...plan, reason, dryRun: false })).commit;
      if (userErrors.some(({ code }) => code === "STALE")) preview.mutate({ values, overtaken: true });
      else if (userErrors.length) throw new Error(userErrors.map(({ message }) => message).join(" "));
      else onDone(commit?.recordedAt, Boolean(proposal));
    },
  });
  const plan = preview.data?.plan;
  return {
    shown: preview.data,
    problems: [preview.error, write.error, ...(preview.data?.userErrors ?? [])].flatMap((each) => each?.message ?? []),
    previewing: preview.isPending,
    writing: write.isPending,
    /** Previews; or, if there is a preview, makes it so. */
    advance: (values: Values) => (plan ? write.mutate({ plan, values }) : preview.mutate({ values })),
    discard() {
      preview.reset();
      write.reset();
    },
  };
}
