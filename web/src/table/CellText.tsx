import { EyeOff, TriangleAlert } from "lucide-preact";
import { beyond, type Cell, differ, type Holding, isHidden, textOf } from "./cells";

const ISSUES: Record<string, string> = {
  CONFLICT: "Different things hold; this began last",
  UNCERTAIN: "Its dates are too coarse to be sure",
  MISFIT: "What holds does not fit this field",
};

export const hasChanged = (cell: Cell) => Boolean(cell.other && !isHidden(cell) && differ(cell, cell.other));

/** Of two lists, only what went and what came. */
function Change({ from, to }: { from: Holding; to: Holding }) {
  const isWhole = [from, to].every(({ items, total }) => items.length === total);
  const only = (one: Holding, other: Holding) => {
    if (!isWhole) return `${one.total.toLocaleString("en")} in all`;
    const items = beyond(one, other);
    return textOf({ items, total: items.length }, "shown");
  };
  const [went, came] = [only(from, to), only(to, from)];
  const kept = isWhole ? to.total - beyond(to, from).length : 0;
  return (
    <>
      {went && (
        <>
          <span class="unseen">was </span>
          <del>{went}</del>{" "}
        </>
      )}
      {came && (
        <>
          <span class="unseen">became </span>
          <ins>{came}</ins>
        </>
      )}
      {kept > 0 && <span class="note"> and {kept.toLocaleString("en")} unchanged</span>}
    </>
  );
}

/** A change is told from the earlier view to the later, which is the other one if `backwards`. */
export function CellText({ cell, blank, backwards }: { cell: Cell; blank: string; backwards: boolean }) {
  if (isHidden(cell)) {
    return (
      <span class="note withheld" title="Your token may not read this field">
        <EyeOff size={13} /> Hidden
      </span>
    );
  }
  const text = textOf(cell, "shown") || blank;
  const issues = cell.issues.flatMap((kind) => ISSUES[kind] ?? []).join(". ");
  const { other } = cell;
  const told = other && (backwards ? { from: cell, to: other } : { from: other, to: cell });
  const change = hasChanged(cell) ? told : undefined;
  const whole = change ? [change.from, change.to].map((each) => textOf(each, "shown") || "nothing").join(" → ") : text;
  return (
    <>
      <span class="clamp" title={whole}>
        {change ? <Change {...change} /> : text}
      </span>
      {cell.total > 1 && !change && <span class="badge">{cell.total.toLocaleString("en")}</span>}
      {issues && (
        <span class="issue" role="img" aria-label={issues} title={issues}>
          <TriangleAlert size={13} />
        </span>
      )}
    </>
  );
}
