import type { LucideIcon } from "lucide-preact";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useMayEdit } from "../state/access";
import type { Form } from "./forms";

/** Opens a form. The dialog belongs to the app, so that it outlives a panel that a live change redraws. */
export const OpenForm = createContext<(form: Form) => void>(() => {});

export function EditButton({ form, icon: Icon, compact }: { form: Form; icon: LucideIcon; compact?: boolean }) {
  const open = useContext(OpenForm);
  if (!useMayEdit()) return null;
  return (
    <button type="button" onClick={() => open(form)}>
      <Icon size={14} />
      <span class={compact ? "wide-only" : undefined}>{form.verb}</span>
    </button>
  );
}
