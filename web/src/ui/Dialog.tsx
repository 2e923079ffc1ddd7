import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  about: string;
  /** The label of the main button. */
  action: string;
  disabled: boolean;
  /** A write is on its way, which closing would not stop. */
  locked?: boolean;
  onSubmit(): void;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, about, action, disabled, locked, onSubmit, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      onClose={onClose}
      onCancel={(event) => locked && event.preventDefault()}
      aria-labelledby="dialog-title"
    >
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
          <button type="button" disabled={locked} onClick={onClose}>
            Cancel
          </button>
          {/* The second click of a double click must not take the next step. */}
          <button
            type="submit"
            class="primary"
            aria-disabled={disabled}
            onClick={(event) => event.detail > 1 && event.preventDefault()}
          >
            {action}
          </button>
        </footer>
      </form>
    </dialog>
  );
}
