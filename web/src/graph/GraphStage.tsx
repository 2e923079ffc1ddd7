import { List, ListFilter, Undo2 } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { Diff, Neighbours, Paths, WholeGraph, Workspace } from "../api/generated";
import { useRead } from "../api/queries";
import { groupBy, objectOf, span, unique, words } from "../lib/facts";
import { useComparison } from "../pages/Compare";
import { usePaths } from "../panels/PathsPanel";
import { Link, toEntity, toFact, useNavigation } from "../state/navigation";
import { Menu } from "../ui/Menu";
import { Badge, EntityLink, GraphiQL, toneOf, ViewWords } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";
import { Canvas } from "./Canvas";
import { type DrawnNode, draw, groundOf, type Highlight, typeColour } from "./drawing";
import { canShowMore, EVERYTHING, type Graph, neighbourReads, useGraph, useScope } from "./scope";

const NOTHING: Graph = { entities: [], facts: [], hubs: [] };

export function GraphStage() {
  const scope = useScope();
  const { route, view, go } = useNavigation();
  const shown = useGraph(scope, view);
  const anyTime = useGraph(scope, { at: "any", asOf: view.asOf });
  const everything = useGraph(scope, EVERYTHING);
  const comparison = useComparison();
  const paths = usePaths();

  let highlights: Highlight[] | undefined;
  if (comparison.active) {
    highlights = comparison.read.data?.flatMap(({ reason, before, after }) => {
      const fact = after ?? before;
      return fact && (!route.only.length || route.only.includes(fact.predicate ?? ""))
        ? { fact, tone: toneOf(reason) }
        : [];
    });
  } else if (paths.active) {
    const facts = paths.read.data?.paths.nodes.flatMap((path) => path.facts);
    highlights = facts && unique(facts, (fact) => fact.key).map((fact) => ({ fact, tone: "blue" }));
  }

  const marks = JSON.stringify(highlights);
  // A comparison over a large workspace is about the differences, not about whatever happened to be open.
  const alone = Boolean(highlights?.length) && !scope.small;
  const drawing = useMemo(
    () => (alone ? draw(NOTHING, undefined, highlights) : draw(shown.data ?? NOTHING, anyTime.data, highlights)),
    [shown.data, anyTime.data, marks, alone],
  );
  const viewed = scope.open.length ? anyTime.data : undefined;
  const ground = useMemo(
    () => groundOf(alone ? [] : [everything.data ?? NOTHING, viewed ?? NOTHING]),
    [everything.data, viewed, alone],
  );

  const expand = ({ entity, kind }: DrawnNode) => {
    const wanted = kind === "hub" ? canShowMore(scope.open, entity) : !scope.open.includes(entity);
    go(wanted ? { open: [...scope.open, entity] } : toEntity(entity));
  };
  const handlers = {
    node: (node: DrawnNode) => (node.kind === "hub" ? expand(node) : go(toEntity(node.entity))),
    edge: ({ fact }: { fact: string }) => fact && go(toFact(fact)),
    expand,
  };

  const [first] = neighbourReads(scope, view);
  const types = unique(drawing.nodes.flatMap((node) => node.type || [])).sort();
  const ready = shown.data && everything.data && shown.data;
  return (
    <div class="graph">
      <div class="graph-top">
        <h1>
          <ViewWords {...route} />
        </h1>
        <div class="actions">
          {route.open.length > 0 && (
            <Link class="button" to={{ open: [] }}>
              <Undo2 size={15} />
              <span class="wide-only">{scope.small ? "Whole graph" : "Start over"}</span>
            </Link>
          )}
          <PredicateFilter />
          <button type="button" aria-pressed={Boolean(route.list)} onClick={() => go({ list: route.list ? "" : "1" })}>
            <List size={15} />
            <span class="wide-only">List</span>
          </button>
          {comparison.active ? (
            <GraphiQL operation={Diff} variables={comparison.variables} compact />
          ) : paths.active ? (
            <GraphiQL operation={Paths} variables={paths.variables} compact />
          ) : first ? (
            <GraphiQL operation={Neighbours} variables={first} compact />
          ) : (
            <GraphiQL operation={WholeGraph} variables={view} compact />
          )}
        </div>
      </div>
      <Loaded read={{ ...shown, data: ready, error: shown.error ?? everything.error }}>
        {(graph) => (
          <>
            {route.list ? (
              <FactTable graph={graph} />
            ) : (
              <Canvas drawing={drawing} ground={ground} handlers={handlers} />
            )}
            {!route.list && !drawing.edges.length && anyTime.data?.facts.some((fact) => fact.object) && (
              <p class="hint">
                None of these were linked at this time. <Link to={{ at: "any" }}>Show any time</Link>
              </p>
            )}
            {!drawing.nodes.length &&
              (view.asOf === "now" ? (
                <Empty title="Nothing to draw in this view" />
              ) : (
                <Empty title="None of this was on record yet">
                  Move “As we knew it” to the right to see what we learned.
                </Empty>
              ))}
          </>
        )}
      </Loaded>
      {!route.list && (
        <ul class="legend graph-legend" aria-label="Colours">
          {comparison.active &&
            unique(comparison.read.data?.map(({ reason }) => reason) ?? []).map((reason) => (
              <li key={reason}>
                <Badge kind={reason} />
              </li>
            ))}
          {types.map((type) => (
            <li key={type}>
              <i class="dot" style={{ background: `var(${typeColour(type)})` }} />
              {type}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function PredicateFilter() {
  const known = useRead(Workspace, {}).data?.predicates ?? [];
  const predicates = known.filter(({ valueType }) => !valueType || valueType === "ENTITY").map(({ key }) => key);
  const { route, go } = useNavigation();
  const { only } = route;
  const toggle = (key: string) =>
    go({ only: only.includes(key) ? only.filter((other) => other !== key) : [...only, key] });
  const label = (
    <>
      <ListFilter size={15} />
      <span class="wide-only">Predicates</span>
      {only.length > 0 && <span class="count">{only.length}</span>}
    </>
  );
  return (
    <Menu label={label}>
      <p class="note">{only.length ? "Showing only these" : "Showing all. Tick some to see only them."}</p>
      {unique([...predicates, ...only]).map((key) => (
        <label key={key}>
          <input type="checkbox" checked={only.includes(key)} onChange={() => toggle(key)} />
          {words(key)}
        </label>
      ))}
    </Menu>
  );
}

/** The graph as text, which a keyboard and a screen reader can walk. */
function FactTable({ graph }: { graph: Graph }) {
  const facts = groupBy(graph.facts, (fact) => fact.subject?.key ?? "").flatMap(([, same]) => same);
  if (!facts.length) return graph.entities.length ? <Empty title="No facts hold in this view" /> : null;
  return (
    <div class="table">
      <table>
        <thead>
          <tr>
            <th>Subject</th>
            <th>Predicate</th>
            <th>Object or value</th>
            <th>When</th>
          </tr>
        </thead>
        <tbody>
          {facts.map((fact) => (
            <tr key={fact.key}>
              <td>
                <EntityLink entity={fact.subject} />
              </td>
              <td>
                <Link to={toFact(fact.key)}>{words(fact.predicate)}</Link>
              </td>
              <td>{fact.object ? <EntityLink entity={fact.object} /> : objectOf(fact)}</td>
              <td class="note">{span(fact)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
