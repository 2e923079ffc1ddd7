import { useEffect, useState } from "preact/hooks";

const CHOICE = "erstwhile.theme";
const system = matchMedia("(prefers-color-scheme: dark)");
const listeners = new Set<() => void>();

const current = () => localStorage.getItem(CHOICE) ?? (system.matches ? "dark" : "light");

function apply() {
  document.documentElement.dataset.theme = current();
  for (const listener of listeners) listener();
}
system.addEventListener("change", apply);
apply();

export function toggleTheme() {
  localStorage.setItem(CHOICE, current() === "dark" ? "light" : "dark");
  apply();
}

export function useTheme(): string {
  const [theme, setTheme] = useState(current);
  useEffect(() => {
    const update = () => setTheme(current());
    listeners.add(update);
    return () => listeners.delete(update);
  }, []);
  return theme;
}
