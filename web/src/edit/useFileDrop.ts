import { useEffect, useState } from "preact/hooks";

/** Takes a file dropped anywhere on the page, and returns whether one is being dragged over it. */
export function useFileDrop(enabled: boolean, onFile: (file: File, all: File[]) => void): boolean {
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    if (!enabled) return;
    const listening = new AbortController();
    const on = (type: "dragenter" | "dragover" | "dragleave" | "drop", handle: (files: FileList) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        handle(event.dataTransfer.files);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on("dragenter", () => setDepth((was) => was + 1));
    on("dragleave", () => setDepth((was) => Math.max(0, was - 1)));
    on("dragover", () => {});
    on("drop", ([...all]) => {
      setDepth(0);
      if (all[0]) onFile(all[0], all);
    });
    return () => listening.abort();
  }, [enabled, onFile]);
  return depth > 0;
}
