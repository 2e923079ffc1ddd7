/** The files that were dropped or chosen, and wait their turn in the dialog. They outlive a change of page. */
import { useEffect, useState } from "preact/hooks";

export const ENDINGS = [".pdf", ".docx", ".html", ".htm", ".xhtml", ".md", ".markdown", ".eml"];

/** A .txt file may as well be a table. */
export const isDocument = (file: File) => ENDINGS.some((ending) => file.name.toLowerCase().endsWith(ending));

let offered: File[] = [];
let show: ((files: File[]) => void) | undefined;

export function offer(files: File[]) {
  offered = files;
  show?.(files);
}

export function useOffered(): File[] {
  const [files, setFiles] = useState(offered);
  show = setFiles;
  useEffect(() => () => offer([]), []);
  return files;
}
