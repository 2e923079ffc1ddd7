import { Diff } from "../api/generated";
import { usePages } from "../api/queries";
import { count, groupBy } from "../lib/facts";
import { DAY, isoDay, startOf } from "../lib/time";
import { Link, toFact, useNavigation } from "../state/navigation";
import { commitsBy, stopAt, useCommits } from "../time/commits";
import { TimeField } from "../time/TimeField";
import { Delta } from "../ui/ChangeRow";
import { Badge, FactWords } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";

const REASONS: Record<string, string> = {
  BEGAN: "The world changed",
  ENDED: "The world changed",
  LEARNED: "New to us",
  END_LEARNED: "We learned that it had ended",
  CORRECTED: "We had part of it wrong",
  RETRACTED: "It was never so",
};

/** The sliders are the later view. With no earlier one chosen, it is the commit before theirs. */
export function useComparison() {
  const { route, view } = useNavigation();
  const { stamps } = useCommits();
  const previous = stamps.length ? stopAt(stamps, Math.max(0, commitsBy(stamps, view.asOf) - 1)) : view.asOf;
  const from = { at: route.fromAt || view.at, asOf: route.fromAsOf || (route.fromAt ? view.asOf : previous) };
  const variables = { from, ...view };
  const active = route.page === "compare";
  return { active, variables, read: usePages(Diff, variables, (result) => result.diff, active && stamps.length > 0) };
}

export function ComparePanel() {
  const { route, view, go } = useNavigation();
  const { variables, read } = useComparison();
  const { from } = variables;
  const yearEarlier = isoDay((startOf(view.at) ?? Date.now()) - 365 * DAY);
  const order = Object.keys(REASONS);
  return (
    <>
      <h2 class="pitch">What is different?</h2>
      <p class="note">From the view below to the one that the sliders show.</p>
      <div class="from-view">
        <div>
          <b class="world">From world time</b>
          <TimeField label="From world time" axis="world" value={from.at} onChange={(fromAt) => go({ fromAt })} />
        </div>
        <div>
          <b class="record">From as we knew it</b>
          <TimeField
            label="From as we knew it"
            axis="record"
            value={from.asOf}
            onChange={(fromAsOf) => go({ fromAsOf })}
          />
        </div>
      </div>
      <div class="actions">
        <Link class="button small" to={{ fromAt: yearEarlier, fromAsOf: "", at: view.at === "any" ? "now" : view.at }}>
          A year earlier
        </Link>
        <Link class="button small" to={{ fromAt: "", fromAsOf: "" }}>
          One commit earlier
        </Link>
        <Link class="button small" to={{ fromAt: route.at, fromAsOf: route.asOf }} title="Then move a slider">
          Pin the sliders
        </Link>
      </div>
      <Loaded read={read}>
        {(differences) =>
          differences.length ? (
            <>
              <p class="note" role="status">
                {read.more && `The first ${differences.length} of `}
                {read.total
                  ? count(read.total, "difference")
                  : read.more
                    ? "many"
                    : count(differences.length, "difference")}
              </p>
              {groupBy(differences, (difference) => difference.reason)
                .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
                .map(([reason, same]) => (
                  <section key={reason}>
                    <h3 class="reason">
                      <Badge kind={reason} /> {REASONS[reason]}
                    </h3>
                    <ul class="rows">
                      {same.map(({ before, after }) => {
                        const fact = after ?? before;
                        return (
                          fact && (
                            <li key={fact.key}>
                              <Link class="plain" to={toFact(fact.key)}>
                                <FactWords fact={fact} />
                              </Link>
                              <div class="note">
                                <Delta before={before} after={after} />
                              </div>
                            </li>
                          )
                        );
                      })}
                    </ul>
                  </section>
                ))}
            </>
          ) : (
            <Empty title="No differences">
              Both views hold the same facts. Move a slider, or choose an earlier view.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
