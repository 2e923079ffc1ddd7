import { GitCompareArrows, History } from "lucide-preact";
import { type ChangeKind, Changes, type LoggedFragment } from "../api/generated";
import { usePages } from "../api/queries";
import { groupBy } from "../lib/facts";
import { recordInstant } from "../lib/time";
import { Link, useNavigation } from "../state/navigation";
import { NO_SELECTION } from "../state/route";
import { ChangeRow } from "../ui/ChangeRow";
import { GraphiQL, Stamp } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";

const FILTERS: Record<string, ChangeKind[] | null> = {
  all: null,
  asserted: ["ASSERTED"],
  ended: ["ENDED", "SUCCESSION"],
  corrected: ["CORRECTED"],
  retracted: ["RETRACTED", "SOURCE_RETRACTED"],
};

/** Goes to the record as it stood before a change, with what the change is about in sight. */
export function JustBefore({ change }: { change: LoggedFragment }) {
  const entity = (change.before ?? change.after)?.subject ?? change.entity;
  const to = { ...NO_SELECTION, page: "graph" as const, asOf: change.justBefore, entity: entity?.key ?? "" };
  return (
    <Link class="just-before" to={to}>
      <History size={13} />
      Show me just before this
    </Link>
  );
}

export function ChangesPage({ live }: { live: boolean }) {
  const { route } = useNavigation();
  const filter = Object.hasOwn(FILTERS, route.show) ? route.show : "all";
  const variables = { kinds: FILTERS[filter], first: 50 };
  const read = usePages(Changes, variables, (result) => result.changes);
  return (
    <div class="page">
      <header class="page-head">
        <div class="grow">
          <h1>Changes</h1>
          <p class="note" role="status">
            <i class={live ? "dot live" : "dot"} /> {live ? "Live" : "Connecting"}. Everything that the record has
            learned, newest first.
          </p>
        </div>
        <GraphiQL operation={Changes} variables={variables} />
      </header>
      <nav class="segments" aria-label="Kinds of change">
        {Object.keys(FILTERS).map((name) => (
          <Link key={name} to={{ show: name === "all" ? "" : name }} aria-current={name === filter}>
            {name}
          </Link>
        ))}
      </nav>
      <Loaded read={read}>
        {(changes) =>
          changes.length ? (
            groupBy(changes, (change) => change.recordedAt).map(([stamp, same]) => (
              <Commit key={stamp} changes={same} />
            ))
          ) : (
            <Empty title="No such changes yet">They will appear here as they are committed.</Empty>
          )
        }
      </Loaded>
    </div>
  );
}

function Commit({ changes }: { changes: [LoggedFragment, ...LoggedFragment[]] }) {
  const { route } = useNavigation();
  const { recordedAt, justBefore, reason, actor, backfilled } = changes[0];
  const ahead = Date.parse(recordedAt) > recordInstant(route.asOf);
  const comparison = { page: "compare" as const, at: "any", asOf: recordedAt, fromAt: "", fromAsOf: justBefore };
  return (
    <section class={ahead ? "commit ahead" : "commit"}>
      <header>
        <h2>
          <Stamp time={recordedAt} />
        </h2>
        <span class="note dotted grow">
          {[reason, actor && `by ${actor}`, backfilled && "backfilled", ahead && "not yet known in this view"].map(
            (remark) => remark && <span key={remark}>{remark}</span>,
          )}
        </span>
        <Link class="button quiet small" to={{ ...comparison, ...NO_SELECTION }}>
          <GitCompareArrows size={13} />
          Compare
        </Link>
      </header>
      <ul class="changes">
        {changes.map((change) => (
          <ChangeRow key={change.cursor} change={change}>
            <JustBefore change={change} />
          </ChangeRow>
        ))}
      </ul>
    </section>
  );
}
