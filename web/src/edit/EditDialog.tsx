import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LoggedFragment } from "../api/generated";
import { count } from "../lib/facts";
import { Shortfall } from "../panels/FactPanel";
import { useMayWrite } from "../state/access";
import { ChangeRow } from "../ui/ChangeRow";
import { Dialog } from "../ui/Dialog";
import { Loading, Problem } from "../ui/states";
import { Fields } from "./Fields";
import type { Form, Values } from "./forms";
import { usePreview } from "./usePreview";

const REASON = { name: "reason", label: "Reason", placeholder: "Optional; kept with the change" };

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
  const mayWrite = useMayWrite();
  const { shown, problems, previewing, writing, advance, discard } = usePreview(form, (recordedAt, proposed) =>
    onDone(outcomeOf(recordedAt, proposed)),
  );
  useEffect(() => {
    if (!form.fields.length) advance(values);
  }, []);

  // The key that asked for a preview never commits it: that takes a move to the button.
  const outcome = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (shown && document.activeElement?.matches("[type=submit]")) outcome.current?.focus();
    scrollTo(outcome.current);
  }, [shown, problems.join()]);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !shown?.plan || !(event.target as Element).matches("input")) return;
    event.preventDefault();
    outcome.current?.focus();
  };

  const change = (next: Values) => {
    if (next.reason === values.reason) discard();
    setValues(next);
  };
  return (
    <Dialog
      title={form.title}
      about={form.about}
      action={shown?.plan ? (mayWrite ? "Commit" : "Propose") : "Preview"}
      disabled={previewing || writing}
      locked={writing}
      onSubmit={() => advance(values)}
      onClose={onClose}
    >
      <fieldset disabled={writing} onKeyDown={onKeyDown}>
        <Fields fields={fields} values={values} onChange={change} />
      </fieldset>
      {previewing && <Loading />}
      {(shown || problems.length > 0) && (
        <div class="outcome" ref={outcome} tabIndex={-1}>
          {problems.length > 0 ? (
            <Problem>
              {problems.map((message) => (
                <p key={message}>{message}</p>
              ))}
            </Problem>
          ) : (
            <>
              {shown?.warning && <Problem>{shown.warning}</Problem>}
              <section class="preview" role="status" aria-label="Preview">
                {shown?.changes ? <Preview changes={shown.changes} /> : <h3>This would change nothing</h3>}
              </section>
            </>
          )}
        </div>
      )}
    </Dialog>
  );
}
