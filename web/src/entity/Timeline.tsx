import { ChartNoAxesGantt } from "lucide-preact";
import { useState } from "preact/hooks";
import {
  boundsOf,
  count,
  type Fact,
  groupBy,
  nameOf,
  objectOf,
  qualifiersOf,
  sentence,
  span,
  words,
} from "../lib/facts";
import { ticks } from "../lib/ticks";
import { percent, type Range, rangeShowing, startOf } from "../lib/time";
import { Link, toEntity, toFact, useNavigation } from "../state/navigation";
import { Bar, BarLegend, extent } from "./Bar";

/** In a longer list, what holds at the slider's time moves to the top, and names are in order. */
const LANES_IN_SIGHT = 10;
const LANES_FOLDED = 25;

interface Props {
  entity: string;
  facts: Fact[];
  /** The keys of those that hold at the view's world time. */
  holding: Set<string>;
  /** The entity has more facts than these. */
  partial: boolean;
}

export function Timeline({ entity, facts, holding, partial }: Props) {
  const { route } = useNavigation();
  const moment = startOf(route.at);
  const range = rangeShowing([...boundsOf(facts), Date.now()], moment);
  const [unfolded, setUnfolded] = useState<string[]>([]);
  const incoming = (fact: Fact) => fact.subject?.key !== entity;
  const otherEnd = (fact: Fact) => (incoming(fact) ? fact.subject : fact.object);
  const holds = (same: Fact[]) => same.some((fact) => holding.has(fact.key));
  const byName = (a: Fact, b: Fact) => nameOf(otherEnd(a)).localeCompare(nameOf(otherEnd(b)));
  const lanesOf = (group: Fact[]) => {
    const lanes = groupBy(group, (fact) => `${otherEnd(fact)?.key ?? objectOf(fact)} ${qualifiersOf(fact)}`);
    return lanes.length > LANES_IN_SIGHT
      ? lanes.sort(([, a], [, b]) => +holds(b) - +holds(a) || byName(a[0], b[0]))
      : lanes;
  };
  const groups = groupBy(facts, (fact) => `${+incoming(fact)} ${fact.predicate}`).sort(([a], [b]) =>
    a.localeCompare(b),
  );
  return (
    <div class="timeline" style={{ "--cursor": moment === undefined ? "-10%" : `${percent(range, moment)}%` }}>
      <div class="ticks" aria-hidden="true">
        {ticks(range, 6).map(({ left, label }) => (
          <span key={left} style={{ left: `${left}%` }}>
            {label}
          </span>
        ))}
      </div>
      {groups.map(([id, group]) => {
        const lanes = lanesOf(group);
        const shown = unfolded.includes(id) ? lanes : lanes.slice(0, LANES_FOLDED);
        return (
          <section key={id}>
            <div class="line">
              <h3 class="grow">
                {incoming(group[0]) && <span title="Others, towards this entity">← </span>}
                {words(group[0].predicate)}
              </h3>
              <Link
                class="button quiet small"
                to={{ page: "plot", plot: group[0].predicate ?? "" }}
                aria-label={`Both times of ${words(group[0].predicate)}`}
              >
                <ChartNoAxesGantt size={13} />
                Both times
              </Link>
            </div>
            {shown.map(([lane, same]) => {
              const other = otherEnd(same[0]);
              return (
                <div key={lane} class={holds(same) ? "lane holding" : "lane"}>
                  <div class="line">
                    <span class="grow">
                      <Link class="plain" to={other ? toEntity(other.key) : toFact(same[0].key)}>
                        {other ? nameOf(other) : objectOf(same[0])}
                      </Link>
                      {qualifiersOf(same[0]) && <span class="note"> {qualifiersOf(same[0])}</span>}
                    </span>
                    <span class="note">
                      {same.length > 1 ? `${count(same.length, "period")}${partial ? " shown" : ""}` : span(same[0])}
                    </span>
                  </div>
                  <Lane facts={same} range={range} holding={holding} />
                </div>
              );
            })}
            {shown.length < lanes.length && (
              <button type="button" class="quiet small" onClick={() => setUnfolded([...unfolded, id])}>
                Show {count(lanes.length - shown.length, "more", "more")}
              </button>
            )}
          </section>
        );
      })}
      <BarLegend />
    </div>
  );
}

function Lane({ facts, range, holding }: { facts: Fact[]; range: Range; holding: Set<string> }) {
  return (
    <div class="lane-track">
      {facts.map((fact) => {
        const { left, right } = extent(fact, range);
        const name = `${sentence(fact)}, ${span(fact)}`;
        return (
          <div key={fact.key} class={holding.has(fact.key) ? "bars" : "bars past"}>
            <Bar fact={fact} range={range} />
            <Link
              to={toFact(fact.key)}
              aria-label={name}
              title={name}
              style={{ left: `${left}%`, width: `${right - left}%` }}
            />
          </div>
        );
      })}
    </div>
  );
}
