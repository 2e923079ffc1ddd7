import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A button that opens a small panel, until Escape, a click elsewhere, or a choice of one of its buttons or links. */
export function Menu({ label, children }: { label: ComponentChildren; children: ComponentChildren }) {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const dismiss = (event: Event) => {
      const details = menu.current;
      if (!details?.open) return;
      const target = event.target as Element;
      if (
        event instanceof KeyboardEvent
          ? event.key !== "Escape"
          : details.contains(target) && !target.closest("a, button")
      )
        return;
      details.open = false;
      if (details.contains(target)) details.querySelector("summary")?.focus();
    };
    const listening = new AbortController();
    for (const type of ["click", "keydown"]) addEventListener(type, dismiss, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <details class="menu" ref={menu}>
      <summary class="button">{label}</summary>
      <div>{children}</div>
    </details>
  );
}
