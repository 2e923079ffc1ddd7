/** The differences between the sliders' view and another, always told from the earlier to the later. */
import { Diff, type DiffQuery } from "../api/generated";
import { type Read, together, usePagesOfEach } from "../api/queries";
import { type Fact, isJoin } from "../lib/facts";
import { recordInstant, startOf } from "../lib/time";
import { useNavigation } from "../state/navigation";
import type { View } from "../state/route";
import { commitsBy, stopAt, useCommits } from "../time/commits";

type Found = DiffQuery["diff"]["nodes"][number];

/** In the order in which they are listed. */
export const REASONS = {
  BEGAN: "The world changed",
  FIRST_SAID: "It has no start date, and counts from then",
  ENDED: "The world changed",
  OTHER_TIME: "It holds, but not at the time of one view",
  LEARNED: "New to us",
  END_LEARNED: "We learned that it had ended",
  CORRECTED: "We had part of it wrong",
  JOINED: "A duplicate that a merge joined",
  RETRACTED: "It was never so",
};

export interface Difference extends Omit<Found, "reason"> {
  reason: keyof typeof REASONS;
  /** As the later record has it, if it does. */
  fact: Fact;
}

const worldRunsBack = (from: View, to: View) =>
  from.at !== to.at && (startOf(from.at) ?? Number.NaN) > (startOf(to.at) ?? Number.NaN);

/** The record decides, since what was corrected depends on it; within one record, the world does. */
function inOrder(a: View, b: View): [View, View] {
  const [first, second] = [recordInstant(a.asOf), recordInstant(b.asOf)];
  return (first === second ? worldRunsBack(a, b) : first > second) ? [b, a] : [a, b];
}

/** The server says whether a fact came into view or left it. That is its start or its end only if the world runs on. */
function reasonOf({ reason, withdrawal }: Found, fact: Fact, from: View, to: View): Difference["reason"] {
  if (withdrawal && isJoin(withdrawal)) return "JOINED";
  if (reason !== "BEGAN" && reason !== "ENDED") return reason;
  if (from.at === "any" || to.at === "any") return "OTHER_TIME";
  if ((reason === "BEGAN") === worldRunsBack(from, to)) return "ENDED";
  return fact.validFrom ? "BEGAN" : "FIRST_SAID";
}

/** With no other view chosen, it is the commit before the sliders'. */
export function useComparison() {
  const { route, view } = useNavigation();
  const commits = useCommits();
  const { stamps } = commits;
  const previous = stamps.length ? stopAt(stamps, Math.max(0, commitsBy(stamps, view.asOf) - 1)) : view.asOf;
  const other = { at: route.fromAt || view.at, asOf: route.fromAsOf || (route.fromAt ? view.asOf : previous) };
  const [from, to] = inOrder(other, view);
  const active = route.page === "compare";
  const asked = (route.only.length ? route.only : [null]).map((predicate) => ({ from, ...to, predicate }));
  const found = usePagesOfEach(Diff, asked, (result) => result.diff, active && stamps.length > 0);
  const data = found.data?.flatMap((each) => {
    const fact = each.recordedAfter ?? each.recordedBefore;
    return fact ? { ...each, fact, reason: reasonOf(each, fact, from, to) } : [];
  });
  const read: Read<Difference[]> & { total?: number } = { ...found, data, error: together(found, commits.read).error };
  return { active, other, from, to, variables: { from, ...to, predicate: route.only[0] ?? null }, read };
}
