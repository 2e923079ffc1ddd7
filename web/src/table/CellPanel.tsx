/** One field of one entity: its facts over world time, and what each rests on. */
import { CellFacts, type CellFactsQuery, EntityName } from "../api/generated";
import { together, usePages, useRead } from "../api/queries";
import { Timeline } from "../entity/Timeline";
import { nameOf, span, unique } from "../lib/facts";
import { isoInstant, period, startOf } from "../lib/time";
import { type Field, labelOf, typeNamed, useServed } from "../model/served";
import { Shortfall } from "../panels/FactPanel";
import { Link, toEntity, toFact, useNavigation } from "../state/navigation";
import { NO_SELECTION } from "../state/route";
import { FactWords, GraphiQL, PanelHead, Stamp } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";
import { oneMoment } from "./moment";

const factsOf = (result: CellFactsQuery) => result.entity?.facts;
type Evidenced = NonNullable<ReturnType<typeof factsOf>>["nodes"][number];

function Evidence({ fact }: { fact: Evidenced }) {
  return (
    <li>
      <div>
        <Link class="plain" to={toFact(fact.key)}>
          <FactWords fact={fact} />
        </Link>
        <div class="note">{span(fact)}</div>
        <div class="note">
          Recorded <Stamp time={fact.recordedAt ?? ""} />
        </div>
      </div>
      {fact.evidence.nodes.map(({ source, quote }, index) => (
        <div key={index}>
          {source ? (
            <Link to={{ source: source.key }}>{source.title ?? source.key}</Link>
          ) : (
            <span class="predicate">No source</span>
          )}
          {quote && <blockquote>{quote}</blockquote>}
        </div>
      ))}
      <Shortfall connection={fact.evidence} />
    </li>
  );
}

function History({ field }: { field: Field }) {
  const { route, view } = useNavigation();
  const key = route.entity;
  const direction = field.isInverse ? ("IN" as const) : ("OUT" as const);
  const variables = { key, predicate: field.predicate, direction, at: "any", asOf: view.asOf };
  // The cell is of a day's last instant, and here a day would mean any part of it.
  const { at } = oneMoment(view);
  const moment = period(at)?.precision === "day" ? isoInstant((period(at)?.end ?? 0) - 1) : at;
  const ever = usePages(CellFacts, variables, factsOf);
  const holding = usePages(CellFacts, { ...variables, at: moment }, factsOf);
  const entity = useRead(EntityName, { key, ...view }).data?.entity;
  const next = holding.more ? holding : ever;
  return (
    <>
      <PanelHead
        kind={labelOf(field.name)}
        title={<Link to={toEntity(key)}>{nameOf(entity) || key}</Link>}
        close={NO_SELECTION}
      >
        <GraphiQL operation={CellFacts} variables={variables} compact />
      </PanelHead>
      <Loaded read={{ ...together(ever, holding), more: next.more, fetchingMore: next.fetchingMore }}>
        {([all, held]) => {
          const facts = unique(holding.more ? held : [...all, ...held], (fact) => fact.key);
          if (!facts.length) return <Empty title="No facts to show">This record has none that you may read.</Empty>;
          const latestFirst = facts.toSorted((a, b) => (startOf(b.holdsFrom) ?? 0) - (startOf(a.holdsFrom) ?? 0));
          return (
            <>
              <Timeline
                partial={Boolean(next.more)}
                entity={key}
                facts={facts}
                holding={new Set(held.map((fact) => fact.key))}
              />
              <section>
                <h3>Evidence</h3>
                <ul class="cards">
                  {latestFirst.map((fact) => (
                    <Evidence key={fact.key} fact={fact} />
                  ))}
                </ul>
              </section>
            </>
          );
        }}
      </Loaded>
    </>
  );
}

export function CellPanel() {
  const { route } = useNavigation();
  return (
    <Loaded read={useServed()}>
      {(served) => {
        const field = typeNamed(served, route.type)?.fields.find(({ name }) => name === route.cell);
        if (field) return <History field={field} />;
        return <PanelHead kind="Cell" title={`The model has no field “${route.cell}”`} close={NO_SELECTION} />;
      }}
    </Loaded>
  );
}
