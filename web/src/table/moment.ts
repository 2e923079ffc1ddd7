import { isCoarse } from "../lib/facts";
import { isoDay, period } from "../lib/time";
import type { View } from "../state/route";

/** The fields of a row hold together, so a typed view is of one moment: the end of a year or a month, and never "any". */
export function oneMoment({ at, asOf }: View): View {
  const named = period(at);
  return { at: at === "any" ? "now" : named && isCoarse(at) ? isoDay(named.end - 1) : at, asOf };
}
