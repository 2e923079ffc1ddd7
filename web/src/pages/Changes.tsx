import { useInfiniteQuery } from "@tanstack/preact-query";
import { GitCompareArrows, History } from "lucide-preact";
import { useContext, useState } from "preact/hooks";
import { type ChangeKind, Changes, type LoggedFragment } from "../api/generated";
import { Connected, pagesOf, usePages } from "../api/queries";
import { request } from "../api/transport";
import { groupBy } from "../lib/facts";
import { recordInstant } from "../lib/time";
import { Link, toEntity, useNavigation } from "../state/navigation";
import { NO_PATH, NO_SELECTION } from "../state/route";
import { ChangeRow } from "../ui/ChangeRow";
import { PageHead } from "../ui/Page";
import { GraphiQL, Stamp } from "../ui/parts";
import { Empty, Failure, Loaded } from "../ui/states";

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
  const to = { ...toEntity(entity?.key ?? ""), ...NO_PATH, page: "graph" as const, asOf: change.justBefore };
  return (
    <Link class="just-before" to={to}>
      <History size={13} />
      Show me just before this
    </Link>
  );
}

const PAGE = 50;
const ROWS_PER_COMMIT = 6;
const COMMITS_PER_PAGE = 6;

interface Entry {
  changes: [LoggedFragment, ...LoggedFragment[]];
  /** The commit may have more changes than these. */
  cut: boolean;
}

/** Pages by commit, skipping the rest of a large one, so that an import does not bury what came before it. */
function useFeed(kinds: ChangeKind[] | null) {
  const feed = useInfiniteQuery({
    queryKey: ["feed", kinds],
    initialPageParam: null as string | null,
    async queryFn({ pageParam }) {
      const entries: Entry[] = [];
      let until = pageParam;
      do {
        const { nodes, pageInfo } = (await request(Changes, { kinds, until, first: PAGE })).changes;
        const commits = groupBy(nodes, (change) => change.recordedAt);
        // The last commit of a page is cut short. Unless it fills the page, the next request starts with it.
        const partial = pageInfo.hasNextPage && commits.length > 1 ? commits.pop() : undefined;
        entries.push(...commits.map(([, changes]) => ({ changes, cut: pageInfo.hasNextPage && !partial })));
        until = (pageInfo.hasNextPage && entries.at(-1)?.changes[0].justBefore) || null;
      } while (until && entries.length < COMMITS_PER_PAGE);
      return { entries, until };
    },
    getNextPageParam: (page) => page.until,
  });
  return pagesOf(feed, (page) => page.entries);
}

export function ChangesPage() {
  const live = useContext(Connected);
  const { route } = useNavigation();
  const filter = Object.hasOwn(FILTERS, route.show) ? route.show : "all";
  const kinds = FILTERS[filter] ?? null;
  const read = useFeed(kinds);
  return (
    <div class="page">
      <PageHead
        title="Changes"
        about={
          <>
            <i class={live ? "dot live" : "dot"} /> {live ? "Live" : "Connecting"}. Everything that the record has
            learned, newest first.
          </>
        }
      >
        <GraphiQL operation={Changes} variables={{ kinds, first: PAGE }} />
      </PageHead>
      <nav class="segments" aria-label="Kinds of change">
        {Object.keys(FILTERS).map((name) => (
          <Link key={name} to={{ show: name === "all" ? "" : name }} aria-current={name === filter}>
            {name}
          </Link>
        ))}
      </nav>
      <Loaded read={read}>
        {(commits) =>
          commits.length ? (
            commits.map((commit) => <Commit key={filter + commit.changes[0].recordedAt} kinds={kinds} {...commit} />)
          ) : (
            <Empty title="No such changes yet">They will appear here as they are committed.</Empty>
          )
        }
      </Loaded>
    </div>
  );
}

function Commit({ changes, cut, kinds }: Entry & { kinds: ChangeKind[] | null }) {
  const [open, setOpen] = useState(false);
  const { route } = useNavigation();
  const { recordedAt, justBefore, reason, actor, acceptedBy, backfilled } = changes[0];
  const variables = { kinds, since: recordedAt, until: recordedAt, first: PAGE };
  const whole = usePages(Changes, variables, (result) => result.changes, open && cut);
  const rows = open ? (whole.data ?? changes) : changes.slice(0, ROWS_PER_COMMIT);
  const more = open ? whole.more : changes.length > rows.length ? () => setOpen(true) : undefined;
  const ahead = Date.parse(recordedAt) > recordInstant(route.asOf);
  const comparison = { page: "compare" as const, at: "any", asOf: recordedAt, fromAt: "", fromAsOf: justBefore };
  return (
    <section class={ahead ? "commit ahead" : "commit"}>
      <header>
        <h2>
          <Stamp time={recordedAt} />
        </h2>
        <span class="note dotted grow">
          {[
            reason,
            actor && `by ${actor}`,
            acceptedBy && `accepted by ${acceptedBy}`,
            backfilled && "backfilled",
            ahead && "not yet known in this view",
          ].map((remark) => remark && <span key={remark}>{remark}</span>)}
        </span>
        <Link class="button quiet small" to={{ ...comparison, ...NO_SELECTION }}>
          <GitCompareArrows size={13} />
          Compare
        </Link>
      </header>
      <ul class="changes">
        {rows.map((change) => (
          <ChangeRow key={change.cursor} change={change}>
            <JustBefore change={change} />
          </ChangeRow>
        ))}
      </ul>
      {whole.error && <Failure error={whole.error} />}
      {more && (
        <button type="button" class="quiet small" onClick={more}>
          More of this commit
        </button>
      )}
    </section>
  );
}
