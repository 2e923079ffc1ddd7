import { useRef } from "preact/hooks";
import { isSettled } from "../api/queries";
import { useEntityFacts } from "../entity/EntityPanel";
import { EVERYTHING, type Scope, useGraph } from "../graph/scope";
import { boundsOf } from "../lib/facts";
import { type Range, rangeShowing, startOf } from "../lib/time";
import { useNavigation } from "../state/navigation";
import type { View } from "../state/route";

function useBounds(scope: Scope, view: View) {
  const { entity } = useNavigation().route;
  const drawn = useGraph(scope, view);
  const chosen = useEntityFacts(entity, view);
  return {
    bounds: boundsOf([...(drawn.data?.facts ?? []), ...((entity && chosen.data) || [])]),
    settled: isSettled(drawn) && (!entity || isSettled(chosen)),
  };
}

/** The marks and the span of the world slider. While the same things are in sight, the span only grows. */
export function useWorldScale(scope: Scope): { bounds: number[]; range: Range } {
  const { route, view } = useNavigation();
  const latest = useBounds(scope, EVERYTHING);
  const known = useBounds(scope, { at: "any", asOf: view.asOf });
  const sight = JSON.stringify([scope.open, scope.only, route.entity]);
  const seen = useRef({ sight, moments: [] as number[] });
  if (latest.settled && known.settled) {
    const earlier = seen.current.sight === sight ? seen.current.moments : [];
    const moments = [...earlier, ...latest.bounds, ...known.bounds].sort((a, b) => a - b);
    seen.current = { sight, moments: [...moments.slice(0, 1), ...moments.slice(-1)] };
  }
  // A time beyond all facts stretches the span, which must then hold still while the slider is dragged back.
  const moments = [...seen.current.moments, Date.now()];
  const beyond = useRef<number | undefined>(undefined);
  const cursor = route.at === "now" ? undefined : startOf(route.at);
  const [low, high] = rangeShowing(moments, beyond.current);
  if (cursor === undefined || cursor < low || cursor > high) beyond.current = cursor;
  return { bounds: known.bounds, range: rangeShowing(moments, beyond.current) };
}
