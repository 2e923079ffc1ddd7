import { useEffect, useState } from "preact/hooks";

const PAUSE_MS = 150;

/** A text that is being typed, as it was at the last pause. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
