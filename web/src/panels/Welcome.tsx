/** What the side panel says while nothing is chosen: the idea, and a change on which to try it. */
import { Changes, type ChangesQueryVariables } from "../api/generated";
import { useRead } from "../api/queries";
import type { Scope } from "../graph/scope";
import { count } from "../lib/facts";
import { JustBefore } from "../pages/Changes";
import { ChangeRow } from "../ui/ChangeRow";

const SECOND_THOUGHTS: ChangesQueryVariables = { kinds: ["CORRECTED", "RETRACTED", "SUCCESSION", "ENDED"], first: 4 };

export function Welcome({ scope, entities }: { scope: Scope; entities: number | null }) {
  const changes = useRead(Changes, SECOND_THOUGHTS).data?.changes.nodes;
  return (
    <>
      <h2 class="pitch">Every fact has two times.</h2>
      <div class="idea">
        <p class="world">
          <b>When it was true.</b> Drag the top slider, and the world changes.
        </p>
        <p class="record">
          <b>When we knew it.</b> Drag the lower one, and late news and corrections come undone.
        </p>
      </div>
      <p class="note">
        {scope.small
          ? "Click a dot or a line to see its story."
          : `This is a corner of ${entities ? count(entities, "entity", "entities") : "a large graph"}. Search for one, or double-click a dot to expand it.`}
      </p>
      {changes && changes.length > 0 && (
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
