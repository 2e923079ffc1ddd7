import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  about: string;
  /** The label of the main button. */
  action: string;
  disabled: boolean;
  onSubmit(): void;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, about, action, disabled, onSubmit, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby="dialog-title">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!disabled) onSubmit();
        }}
      >
        <div class="dialog-body">
          <header>
            <h2 id="dialog-title">{title}</h2>
            <p class="note">{about}</p>
          </header>
          {children}
        </div>
        <footer>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="primary" aria-disabled={disabled}>
            {action}
          </button>
        </footer>
      </form>
    </dialog>
  );
}
