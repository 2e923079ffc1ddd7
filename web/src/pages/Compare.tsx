import { count, type Fact, groupBy, span } from "../lib/facts";
import { yearEarlier } from "../lib/time";
import { Link, toFact, useNavigation } from "../state/navigation";
import { TimeField } from "../time/TimeField";
import { wordingOf } from "../ui/ChangeRow";
import { Badge, Details, FactWords, ViewWords } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";
import { type Difference, REASONS, useComparison } from "./comparison";

/** What each record says of a fact; or, if they agree, when it holds. */
export function Sides({ difference }: { difference: Difference }) {
  const { fact, before, after, recordedBefore, recordedAfter, reason } = difference;
  if (recordedBefore?.recordedAt === recordedAfter?.recordedAt) return <div class="note">{span(fact)}</div>;
  const show = wordingOf(recordedBefore, recordedAfter, span);
  const side = (recorded: Fact | null, holds: unknown, absent: string) =>
    recorded ? `${show(recorded)}${holds ? "" : " (does not hold then)"}` : absent;
  return (
    <div class="sides">
      <Details
        rows={{
          From: side(recordedBefore, before, "not on record"),
          To: (
            <ins>
              {side(recordedAfter, after, reason === "JOINED" ? "one fact with its duplicate" : "not on record")}
            </ins>
          ),
        }}
      />
    </div>
  );
}

export function DifferenceCount({ read }: { read: ReturnType<typeof useComparison>["read"] }) {
  const shown = read.data?.length ?? 0;
  if (!read.more) return <>{count(shown, "difference")}</>;
  return <>{`The first ${shown} of ${read.total ? count(read.total, "difference") : "many"}`}</>;
}

export function ComparePanel() {
  const { route, view, go } = useNavigation();
  const { other, from, to, read } = useComparison();
  const at = view.at === "any" ? "now" : view.at;
  const order = Object.keys(REASONS);
  return (
    <>
      <h2 class="pitch">What is different?</h2>
      <p class="note">Between the sliders’ view and this other one.</p>
      <div class="from-view">
        <div>
          <b class="world">World time</b>
          <TimeField label="Other world time" axis="world" value={other.at} onChange={(fromAt) => go({ fromAt })} />
        </div>
        <div>
          <b class="record">As we knew it</b>
          <TimeField
            label="Other record time"
            axis="record"
            value={other.asOf}
            onChange={(fromAsOf) => go({ fromAsOf })}
          />
        </div>
      </div>
      <div class="actions">
        <Link class="button small" to={{ fromAt: yearEarlier(at), fromAsOf: "", at }}>
          A year earlier
        </Link>
        <Link class="button small" to={{ fromAt: "", fromAsOf: "" }}>
          One commit earlier
        </Link>
        <Link class="button small" to={{ fromAt: route.at, fromAsOf: route.asOf }} title="Then move a slider">
          Pin the sliders
        </Link>
      </div>
      <div class="sides ends">
        <Details rows={{ From: <ViewWords {...from} />, To: <ViewWords {...to} /> }} />
      </div>
      <Loaded read={read}>
        {(differences) =>
          differences.length ? (
            <>
              <p class="note" role="status">
                <DifferenceCount read={read} />
              </p>
              {groupBy(differences, (difference) => difference.reason)
                .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
                .map(([reason, same]) => (
                  <section key={reason}>
                    <h3 class="reason">
                      <Badge kind={reason} /> {REASONS[same[0].reason]}
                    </h3>
                    <ul class="rows">
                      {same.map((difference) => (
                        <li key={difference.fact.key}>
                          <Link class="plain" to={toFact(difference.fact.key)}>
                            <FactWords fact={difference.fact} />
                          </Link>
                          <Sides difference={difference} />
                        </li>
                      ))}
                    </ul>
                  </section>
                ))}
            </>
          ) : (
            <Empty title="No differences">
              Both views hold the same facts{route.only.length > 0 && " of the chosen predicates"}. Move a slider, or
              choose another view.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
