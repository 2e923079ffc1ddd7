/** The graph as text, which a keyboard and a screen reader can walk. */
import type { ComponentChildren } from "preact";
import { EntityFacts } from "../api/generated";
import { type Read, usePagesOfEach } from "../api/queries";
import { count, type Entity, type Fact, nameOf, objectOf, span, unique, words } from "../lib/facts";
import { DifferenceCount, Sides } from "../pages/Compare";
import { useComparison } from "../pages/comparison";
import { usePathFacts } from "../panels/PathsPanel";
import { Link, toEntity, toFact, useNavigation } from "../state/navigation";
import { Badge } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";
import { type Scope, useGraph } from "./scope";

export function FactTable({ scope }: { scope: Scope }) {
  const { route, view } = useNavigation();
  const comparison = useComparison();
  const paths = usePathFacts();
  const plain = !comparison.active && !paths.active;
  const whole = useGraph(scope, view);
  // The graph cuts a hub short. The list reads on, a page at a time.
  const around = usePagesOfEach(
    EntityFacts,
    unique(scope.open).flatMap((key) =>
      (route.only.length ? route.only : [null]).map((predicate) => ({ key, predicate, ...view })),
    ),
    (result) => result.entity?.facts,
    plain && scope.open.length > 0,
  );

  if (comparison.active) {
    return (
      <div class="table">
        <Loaded read={comparison.read}>
          {(rows) => (
            <Table
              scope={scope}
              caption={<DifferenceCount read={comparison.read} />}
              rows={rows.map((row) => ({
                fact: row.fact,
                when: (
                  <>
                    <Badge kind={row.reason} /> <Sides difference={row} />
                  </>
                ),
              }))}
            />
          )}
        </Loaded>
      </div>
    );
  }
  const read: Read<Fact[]> = paths.active
    ? paths.read
    : scope.open.length
      ? around
      : { ...whole, data: whole.data?.facts };
  // A fact between two open entities is in the count of both.
  const total = around.total
    ? `${unique(scope.open).length > 1 ? "up to " : ""}${count(around.total, "fact")}`
    : "many";
  return (
    <div class="table">
      <Loaded read={read}>
        {(listed) => {
          const facts = unique(listed, (fact) => fact.key);
          if (!facts.length)
            return <Empty title={paths.active ? "No path in this view" : "No facts hold in this view"} />;
          if (plain && !read.more) facts.sort((a, b) => nameOf(a.subject).localeCompare(nameOf(b.subject)));
          const caption = read.more
            ? `The first ${facts.length.toLocaleString("en")} of ${total}`
            : count(facts.length, "fact");
          return <Table scope={scope} caption={caption} rows={facts.map((fact) => ({ fact, when: span(fact) }))} />;
        }}
      </Loaded>
    </div>
  );
}

function Table(props: { scope: Scope; caption: ComponentChildren; rows: { fact: Fact; when: ComponentChildren }[] }) {
  const { open } = props.scope;
  const link = (entity: Entity | null) =>
    entity && <Link to={{ ...toEntity(entity.key), open }}>{nameOf(entity)}</Link>;
  return (
    <table>
      <caption class="note">{props.caption}</caption>
      <thead>
        <tr>
          <th>Subject</th>
          <th>Predicate</th>
          <th>Object or value</th>
          <th>When</th>
        </tr>
      </thead>
      <tbody>
        {props.rows.map(({ fact, when }) => (
          <tr key={fact.key}>
            <td>{link(fact.subject)}</td>
            <td>
              <Link to={toFact(fact.key)}>{words(fact.predicate)}</Link>
            </td>
            <td>{fact.object ? link(fact.object) : objectOf(fact)}</td>
            <td class="note">{when}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
