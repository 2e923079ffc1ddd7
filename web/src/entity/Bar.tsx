/** A fact's interval, drawn so that each kind of bound looks like what it is. */
import { type Fact, isCoarse, isTimeless } from "../lib/facts";
import { percent, period, type Range, startOf } from "../lib/time";

export function extent(fact: Fact, range: Range): { left: number; right: number } {
  const right = percent(range, startOf(fact.holdsUntil) ?? range[1]);
  return { left: Math.min(right, percent(range, startOf(fact.holdsFrom) ?? range[0])), right };
}

export function Bar({ fact, range }: { fact: Fact; range: Range }) {
  const { left, right } = extent(fact, range);
  const stretch = (kind: string, from: number, to: number) => (
    <i class={kind} style={{ left: `${from}%`, width: `${Math.max(0, to - from)}%` }} />
  );
  const endOf = (bound: string | null, otherwise: number) =>
    isCoarse(bound) ? percent(range, period(bound)?.end ?? 0) : otherwise;
  // A coarse bound lies somewhere in its year or month: that stretch is hatched, and only the rest is solid.
  const solidUntil = isCoarse(fact.validUntil) ? percent(range, startOf(fact.validUntil) ?? 0) : right;
  const solidFrom = endOf(fact.validFrom, left);
  return (
    <>
      {!fact.validFrom && !isTimeless(fact) && stretch("unknown-start", Math.max(0, left - 12), left)}
      {isCoarse(fact.validFrom) && stretch("coarse", left, solidFrom)}
      {solidFrom <= solidUntil && stretch(`solid ${fact.endKind?.toLowerCase()}`, solidFrom, solidUntil)}
      {isCoarse(fact.validUntil) && stretch("coarse", solidUntil, endOf(fact.validUntil, right))}
      {fact.endKind === "UNKNOWN" && stretch("unknown-end", Math.max(left, right - 12), right)}
      {fact.endKind === "SUCCEEDED" && stretch("derived", right, right)}
    </>
  );
}

const KEY = {
  "solid stated": "stated",
  "solid open": "still holds",
  derived: "derived end",
  coarse: "coarse date",
  "unknown-start": "unknown bound",
};

export function BarLegend() {
  return (
    <ul class="legend" aria-label="How bounds are drawn">
      {Object.entries(KEY).map(([kind, meaning]) => (
        <li key={kind}>
          <span class="bars sample">
            {kind === "derived" && <i class="solid" />}
            <i class={kind} />
          </span>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
