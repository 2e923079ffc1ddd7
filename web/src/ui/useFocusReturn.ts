import { useEffect, useRef } from "preact/hooks";

/** When the side panel closes, gives the focus back to what opened it; or, if that is gone, to what took its place. */
export function useFocusReturn(isOpen: boolean) {
  const opener = useRef<Element | null>(null);
  const wasOpen = useRef(isOpen);
  // Read while rendering: by the time of an effect, the panel has taken the focus.
  if (isOpen && !wasOpen.current) opener.current = document.activeElement;
  useEffect(() => {
    const closed = wasOpen.current && !isOpen;
    wasOpen.current = isOpen;
    if (!closed || document.activeElement !== document.body) return;
    const stands = opener.current?.isConnected && opener.current !== document.body;
    const target = stands ? opener.current : (document.querySelector(".panel") ?? document.querySelector(".stage"));
    (target as HTMLElement | null)?.focus({ preventScroll: !stands });
  }, [isOpen]);
}
