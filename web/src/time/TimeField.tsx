import { useState } from "preact/hooks";
import { period, readTime, TIME_ADVICE } from "../lib/time";

interface Props {
  label: string;
  axis: "world" | "record";
  value: string;
  onChange(value: string): void;
}

function fault(text: string, axis: Props["axis"]): string {
  if (text === "any" && axis === "world") return "";
  const named = period(text);
  if (!named) return TIME_ADVICE;
  return axis === "record" && named.start > Date.now() + 5000 ? "Nothing is on record yet for the future." : "";
}

/** A time that can be typed. It takes effect on Enter or on leaving the field, and says what is wrong with it. */
export function TimeField({ label, axis, value, onChange }: Props) {
  const [draft, setDraft] = useState<{ text: string; over: string } | null>(null);
  const shown = draft?.over === value ? draft.text : value;
  return (
    <input
      class={`time-field ${axis}`}
      aria-label={label}
      autocomplete="off"
      spellcheck={false}
      value={shown}
      ref={(input) => {
        if (shown === value) input?.setCustomValidity("");
      }}
      onInput={(event) => {
        event.currentTarget.setCustomValidity("");
        setDraft({ text: event.currentTarget.value, over: value });
      }}
      onChange={({ currentTarget: input }) => {
        const text = readTime(input.value) ?? (input.value.trim().toLowerCase() || "now");
        input.setCustomValidity(fault(text, axis));
        if (!input.reportValidity()) return;
        setDraft(null);
        onChange(text);
      }}
    />
  );
}
