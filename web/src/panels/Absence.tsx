/** What a panel says of something that the view's record lacks: when it went, or when it comes. */
import type { LoggedFragment } from "../api/generated";
import { isJoin } from "../lib/facts";
import { Link } from "../state/navigation";
import { Details, Stamp } from "../ui/parts";

export function Withdrawn({ change }: { change: LoggedFragment }) {
  return (
    <div class="absence">
      <b>{isJoin(change) ? "A duplicate that a merge joined" : "Withdrawn"}</b>
      {isJoin(change) && <p class="note">What it said still stands, as the fact that it was joined to.</p>}
      <Details rows={{ When: <Stamp time={change.recordedAt} />, By: change.actor, Reason: change.reason }} />
      <Link to={{ asOf: change.justBefore }}>See it when it stood</Link>
    </div>
  );
}

export function NotYet({ asOf }: { asOf: string }) {
  return (
    <div class="absence">
      <b>Not yet on record in this view</b>
      <Link to={{ asOf }}>See it once we knew it</Link>
    </div>
  );
}
