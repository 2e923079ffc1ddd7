import { useQuery } from "@tanstack/preact-query";
import { Workspace } from "../api/generated";
import { readOf, useRead } from "../api/queries";
import { EVERYTHING } from "../graph/scope";
import { Search } from "../ui/Search";
import { useSettled } from "../ui/useSettled";
import type { Field } from "./forms";
import { isNameable, type Nameable, resolve } from "./names";

interface Props {
  field: Field;
  value: string;
  onChange(value: string): void;
}

function Control({ field, value, onChange }: Props) {
  const { control, label, required, placeholder } = field;
  const predicates = useRead(Workspace, {}).data?.predicates;
  const bound = {
    value,
    required,
    onInput: (event: Event) => onChange((event.currentTarget as HTMLInputElement).value),
  };
  if (control === "entity" || control === "source") {
    return (
      <Search
        label={label}
        view={EVERYTHING}
        text={value}
        required={required}
        freeText
        onText={onChange}
        only={control === "entity" ? "ENTITY" : "SOURCE"}
        onPick={(hit) => onChange(hit[control]?.key ?? "")}
      />
    );
  }
  if (Array.isArray(control)) {
    return (
      <select {...bound}>
        {control.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    );
  }
  if (control === "long") return <textarea rows={5} {...bound} />;
  if (control !== "predicate") return <input autocomplete="off" placeholder={placeholder} {...bound} />;
  return (
    <>
      <input autocomplete="off" list="predicates" {...bound} />
      <datalist id="predicates">
        {predicates?.map(({ key }) => (
          <option key={key} value={key} />
        ))}
      </datalist>
    </>
  );
}

/** Says what a typed name stands for, before the preview does. */
function Meaning({ kind, text }: { kind: Nameable; text: string }) {
  const asked = useSettled(text.trim());
  const query = useQuery({
    queryKey: ["resolve", kind, asked],
    queryFn: () => resolve(kind, asked),
    enabled: asked !== "",
  });
  const read = readOf(query);
  const known = asked !== "" && asked === text.trim() && !read.outdated;
  const found =
    read.data &&
    (read.data.isNew
      ? `No such ${kind} yet`
      : kind === "predicate"
        ? read.data.key
        : `${read.data.name} (${read.data.key})`);
  return <span class="note meaning clamp">{known && (read.error?.message ?? found)}</span>;
}

function FieldInput(props: Props) {
  const { field, value, onChange } = props;
  if (field.control === "checkbox") {
    return (
      <label class="tick">
        <input
          type="checkbox"
          checked={value !== ""}
          onChange={(event) => onChange(event.currentTarget.checked ? "yes" : "")}
        />
        {field.label}
      </label>
    );
  }
  return (
    <div class={field.half ? "field half" : "field"}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: Control draws it. */}
      <label>
        <span>{field.label}</span>
        <Control {...props} />
      </label>
      {isNameable(field.control) && <Meaning kind={field.control} text={value} />}
      {field.hint && <span class="note">{field.hint}</span>}
    </div>
  );
}

export function Fields({
  fields,
  values,
  onChange,
}: {
  fields: Field[];
  values: Record<string, string>;
  onChange(values: Record<string, string>): void;
}) {
  return (
    <div class="fields">
      {fields
        .filter((field) => field.when?.(values) ?? true)
        .map((field) => (
          <FieldInput
            key={field.name}
            field={field}
            value={values[field.name] ?? ""}
            onChange={(value) => onChange({ ...values, [field.name]: value })}
          />
        ))}
    </div>
  );
}
