import { Upload } from "lucide-preact";
import { choose } from "./draft";

export function FilePicker({ label, primary }: { label: string; primary?: boolean }) {
  return (
    <label class={primary ? "button primary file-picker" : "button file-picker"}>
      <Upload size={14} />
      {label}
      <input
        type="file"
        class="unseen"
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) choose(input.files[0]);
          input.value = "";
        }}
      />
    </label>
  );
}
