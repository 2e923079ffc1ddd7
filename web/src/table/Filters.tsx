import { ListFilter, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { DATE } from "../edit/forms";
import { unique } from "../lib/facts";
import { readTime, TIME_ADVICE } from "../lib/time";
import { type Field, fieldNamed, fieldsOf, isNumeric, labelOf, NAME, type Type } from "../model/served";
import { useNavigation } from "../state/navigation";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";
import { Choice } from "./Choice";
import { type Condition, conditionsOf, inWords, TESTS, type Test, takesValue, testsOf, written } from "./conditions";

const choicesOf = (field: Field) => field.choices ?? (field.holds === "Boolean" ? ["true", "false"] : undefined);
const fresh = (field: Field): Condition => ({
  field,
  test: testsOf(field)[0] ?? "has",
  value: choicesOf(field)?.[0] ?? "",
});

/** A typed value as the API takes it. A number may be written as it is shown. */
function checked({ field, test, value }: Condition): string | Error {
  if (!takesValue(test)) return "";
  if (field.holds === "WorldTime") return readTime(value) ?? new Error(TIME_ADVICE);
  if (!isNumeric(field)) return value;
  const digits = value.trim().replace(/^-?\d{1,3}(,\d{3})+(?![\d,])/, (whole) => whole.replaceAll(",", ""));
  const [pattern, example] =
    field.holds === "Int" ? [/^-?\d+$/, "whole number, such as 1200"] : [/^-?\d+(\.\d+)?$/, "number, such as 12.5"];
  return pattern.test(digits) ? digits.replace(/^(-?)0+(?=\d)/, "$1") : new Error(`Write a ${example}.`);
}

function NewFilter({ type, onAdd, onClose }: { type: Type; onAdd(condition: Condition): void; onClose(): void }) {
  const [condition, setCondition] = useState(fresh(NAME));
  const [problem, setProblem] = useState("");
  const { field, test, value } = condition;
  const choices = choicesOf(field);
  const change = (next: Partial<Condition>) => {
    setProblem("");
    setCondition({ ...condition, ...next });
  };
  const submit = () => {
    const read = checked(condition);
    if (read instanceof Error) setProblem(read.message);
    else onAdd({ field, test, value: read });
  };
  return (
    <Dialog
      title="Add a filter"
      about="Every filter must hold. A link is tested by its name, and a list by any of its items."
      action="Add"
      disabled={false}
      onSubmit={submit}
      onClose={onClose}
    >
      <div class="fields">
        <Choice
          label="Field"
          value={field.name}
          options={fieldsOf(type).map(({ name }) => [name, labelOf(name)])}
          onChange={(name) => change(fresh(fieldNamed(type, name) ?? NAME))}
        />
        <Choice
          label="Test"
          value={test}
          options={testsOf(field).map((each) => [each, TESTS[each]])}
          onChange={(chosen) => change({ test: chosen as Test })}
        />
        {takesValue(test) &&
          (choices ? (
            <Choice
              label="Value"
              value={value}
              options={choices.map((each) => [each, each])}
              onChange={(chosen) => change({ value: chosen })}
            />
          ) : (
            <div class="field">
              <label>
                <span>Value</span>
                <input
                  required
                  autocomplete="off"
                  placeholder={field.holds === "WorldTime" ? DATE : undefined}
                  value={value}
                  onInput={(event) => change({ value: event.currentTarget.value })}
                />
              </label>
            </div>
          ))}
      </div>
      {problem && <Problem>{problem}</Problem>}
    </Dialog>
  );
}

export function Filters({ type }: { type: Type }) {
  const { route, go } = useNavigation();
  const [adding, setAdding] = useState(false);
  const conditions = conditionsOf(type, route.where);
  const keep = (kept: Condition[]) => go({ where: unique(kept.map(written)) });
  return (
    <>
      <button type="button" onClick={() => setAdding(true)}>
        <ListFilter size={15} />
        Filter
      </button>
      {conditions.map((condition) => (
        <button
          key={written(condition)}
          type="button"
          class="chip"
          aria-label={`Remove the filter: ${inWords(condition)}`}
          onClick={() => keep(conditions.filter((each) => each !== condition))}
        >
          <span class="clamp">{inWords(condition)}</span>
          <X size={13} />
        </button>
      ))}
      {adding && (
        <NewFilter
          type={type}
          onClose={() => setAdding(false)}
          onAdd={(condition) => {
            setAdding(false);
            keep([...conditions, condition]);
          }}
        />
      )}
    </>
  );
}
