interface Props {
  label: string;
  value: string;
  /** Each one's value, and its words. */
  options: string[][];
  onChange(value: string): void;
}

export function Choice({ label, value, options, onChange }: Props) {
  return (
    <div class="field half">
      <label>
        <span>{label}</span>
        <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {options.map(([option, words]) => (
            <option key={option} value={option}>
              {words}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
