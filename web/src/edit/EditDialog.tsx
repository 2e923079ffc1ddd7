/** Every edit takes two steps: a dry run that shows all it would change, then the same edits for real. */
import { useMutation } from "@tanstack/preact-query";
import { useEffect, useState } from "preact/hooks";
import { Commit, type CommitMutationVariables, type LoggedFragment } from "../api/generated";
import { request } from "../api/transport";
import { count } from "../lib/facts";
import { Shortfall } from "../panels/FactPanel";
import { useMayWrite } from "../state/access";
import { ChangeRow } from "../ui/ChangeRow";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";
import { Fields } from "./Fields";
import type { Form, Values } from "./forms";

const REASON = { name: "reason", label: "Reason", placeholder: "Optional; kept with the change" };

// crypto.randomUUID is missing on a page served over plain HTTP.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const scrollTo = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

export function outcomeOf(recordedAt: string | null | undefined, proposed: boolean): string {
  if (proposed) return "Proposed. It waits in Review until a writer accepts it.";
  return recordedAt ? `Recorded at ${recordedAt}` : "That was already on record.";
}

function Preview({ changes }: { changes: { nodes: LoggedFragment[]; totalCount: number | null } }) {
  return (
    <>
      <h3>This would make {count(changes.totalCount ?? changes.nodes.length, "change")}</h3>
      <ul class="changes">
        {changes.nodes.map((change, index) => (
          <ChangeRow key={index} change={change} preview />
        ))}
      </ul>
      <Shortfall connection={changes} />
    </>
  );
}

export function EditDialog({ form, onClose, onDone }: { form: Form; onClose(): void; onDone(message: string): void }) {
  const fields = [...form.fields, REASON];
  const [values, setValues] = useState<Values>(() =>
    Object.fromEntries(form.fields.map((field) => [field.name, field.initial ?? ""])),
  );
  const reason = values.reason?.trim() || null;
  const mayWrite = useMayWrite();

  // The values go in as variables: a mutation's function is renewed after a render, too late for a quick Enter.
  const preview = useMutation({
    mutationFn: async (typed: Values) => {
      const edits = await form.edits(typed);
      // The key makes a second try after a lost answer safe.
      return { edits, idempotencyKey: newKey(), ...(await request(Commit, { edits, dryRun: true })).commit };
    },
  });
  const commit = useMutation({
    mutationFn: async (variables: Omit<CommitMutationVariables, "dryRun">) =>
      (await request(Commit, { ...variables, dryRun: false })).commit,
    onSuccess(payload) {
      if (!payload.userErrors.length) onDone(outcomeOf(payload.commit?.recordedAt, Boolean(payload.proposal)));
    },
  });

  useEffect(() => {
    if (!form.fields.length) preview.mutate(values);
  }, []);

  const change = (next: Values) => {
    if (next.reason === values.reason) preview.reset();
    commit.reset();
    setValues(next);
  };
  const planned = preview.data?.commit && preview.data;
  const problems = [
    preview.error,
    commit.error,
    ...(preview.data?.userErrors ?? []),
    ...(commit.data?.userErrors ?? []),
  ].flatMap((problem) => problem?.message ?? []);
  return (
    <Dialog
      title={form.title}
      about={form.about}
      action={planned ? (mayWrite ? "Commit" : "Propose") : "Preview"}
      disabled={preview.isPending || commit.isPending}
      onSubmit={() =>
        planned
          ? commit.mutate({ edits: planned.edits, idempotencyKey: planned.idempotencyKey, reason })
          : preview.mutate(values)
      }
      onClose={onClose}
    >
      <Fields fields={fields} values={values} onChange={change} />
      {problems.length > 0 ? (
        <div ref={scrollTo}>
          <Problem>
            {problems.map((message) => (
              <p key={message}>{message}</p>
            ))}
          </Problem>
        </div>
      ) : (
        preview.data && (
          <section class="preview" role="status" aria-label="Preview" ref={scrollTo}>
            {preview.data.commit ? (
              <Preview changes={preview.data.commit.changes} />
            ) : (
              <h3>This would change nothing</h3>
            )}
          </section>
        )
      )}
    </Dialog>
  );
}
