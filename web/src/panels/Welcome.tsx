/** What the side panel says while nothing is chosen: the idea, and a change on which to try it. */

import { FilePlus } from "lucide-preact";
import { Changes, type ChangesQueryVariables, type LoggedFragment } from "../api/generated";
import { useRead } from "../api/queries";
import { addSource } from "../edit/catalogForms";
import { EditButton } from "../edit/EditButton";
import type { Scope } from "../graph/scope";
import { count, groupBy, unique } from "../lib/facts";
import { isoMoment } from "../lib/time";
import { JustBefore } from "../pages/Changes";
import { stopAt, useCommits } from "../time/commits";
import { PlayButton } from "../time/PlayButton";
import { useWorldScale } from "../time/world";
import { ChangeRow } from "../ui/ChangeRow";

const SECOND_THOUGHTS: ChangesQueryVariables = { kinds: ["CORRECTED", "RETRACTED", "SUCCESSION", "ENDED"], first: 60 };

export function Welcome({ scope, entities }: { scope: Scope; entities: number | null }) {
  const recent = useRead(Changes, SECOND_THOUGHTS).data?.changes.nodes ?? [];
  const plain = recent.filter((change) => change.cause?.kind !== "MERGED");
  const latestOfEach = (key: (change: LoggedFragment) => string) => groupBy(plain, key).map(([, [latest]]) => latest);
  const subjectOf = (change: LoggedFragment) => (change.before ?? change.after)?.subject?.key ?? "";
  const changes = unique([...latestOfEach((change) => change.kind), ...latestOfEach(subjectOf)]).slice(0, 4);
  const { stamps } = useCommits();
  const worldStops = useWorldScale(scope)
    .bounds.filter((bound) => bound < Date.now())
    .map((bound) => ({ at: isoMoment(bound) }));
  return (
    <>
      <h2 class="pitch">Every fact has two times.</h2>
      <div class="idea">
        <div class="world">
          <p>
            <b>When it was true</b> Drag the top slider, and the world changes.
          </p>
          <PlayButton label="Play world time" stops={[...worldStops, { at: "now" }]} />
        </div>
        <div class="record">
          <p>
            <b>When we knew it</b> Drag the other, and the record changes.
          </p>
          <PlayButton label="Play the record" stops={stamps.map((_, index) => ({ asOf: stopAt(stamps, index + 1) }))} />
        </div>
      </div>
      <p class="note">
        {scope.small
          ? "Click a dot or a line to see its story."
          : `This is a corner of ${entities ? count(entities, "entity", "entities") : "a large graph"}. Search for one, or double-click a dot to expand it.`}
      </p>
      <div class="actions">
        <EditButton form={addSource} icon={FilePlus} />
      </div>
      {changes.length > 0 && (
        <section>
          <h3>Where the record changed its mind</h3>
          <ul class="changes stacked">
            {changes.map((change) => (
              <ChangeRow key={change.cursor} change={change} brief>
                <JustBefore change={change} />
              </ChangeRow>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
