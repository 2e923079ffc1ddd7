import { List, ListFilter, Table2, Undo2 } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { Diff, Neighbours, Paths, WholeGraph, Workspace } from "../api/generated";
import { isSettled, type Read, together, useRead } from "../api/queries";
import { unique, words } from "../lib/facts";
import { useComparison } from "../pages/comparison";
import { usePathFacts } from "../panels/PathsPanel";
import { Link, toEntity, toFact, useNavigation } from "../state/navigation";
import { NO_SELECTION } from "../state/route";
import { Menu } from "../ui/Menu";
import { Badge, GraphiQL, toneOf, ViewWords } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";
import { Canvas } from "./Canvas";
import { type DrawnNode, draw, groundOf, type Highlight, typeColour } from "./drawing";
import { FactTable } from "./FactTable";
import { canShowMore, EVERYTHING, type Graph, neighbourReads, useGraph, useScope } from "./scope";

const NOTHING: Graph = { entities: [], facts: [], hubs: [] };

export function GraphStage() {
  const scope = useScope();
  const { route, view, go } = useNavigation();
  const shown = useGraph(scope, view);
  const anyTime = useGraph(scope, { at: "any", asOf: view.asOf });
  const everything = useGraph(scope, EVERYTHING);
  const comparison = useComparison();
  const paths = usePathFacts();

  const highlights: Highlight[] | undefined = comparison.active
    ? comparison.read.data?.map(({ fact, reason }) => ({ fact, tone: toneOf(reason) }))
    : paths.active
      ? paths.read.data?.map((fact) => ({ fact, tone: "blue" }))
      : undefined;
  const overlay: Read<unknown> | undefined = comparison.active
    ? comparison.read
    : paths.active
      ? paths.read
      : undefined;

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

  // Choosing what is in the picture keeps the picture, which the URL must then spell out.
  const choose = (entity: string) => go({ ...toEntity(entity), open: scope.open });
  const expand = ({ entity, kind }: DrawnNode) => {
    const wanted = kind === "hub" ? canShowMore(scope.open, entity) : !scope.open.includes(entity);
    if (wanted) go({ open: [...scope.open, entity] });
    else choose(entity);
  };
  const handlers = {
    node: (node: DrawnNode) => (node.kind === "hub" ? expand(node) : choose(node.entity)),
    edge: ({ fact }: { fact: string }) => fact && go(toFact(fact)),
    expand,
  };

  const [first] = neighbourReads(scope, view);
  const types = unique(drawing.nodes.flatMap((node) => node.type || [])).sort();
  // The canvas stays while the first comparison or path is read, so that it keeps its zoom.
  const marking = { data: null, error: overlay?.error ?? null, outdated: overlay ? !isSettled(overlay) : false };
  const read = together(shown, everything, marking);
  return (
    <div class="graph">
      <div class="graph-top">
        <h1>
          <ViewWords {...route} />
        </h1>
        <div class="actions">
          {route.open.length > 0 && (
            <Link class="button" to={{ open: [], ...(!scope.small && NO_SELECTION) }}>
              <Undo2 size={15} />
              <span class="wide-only">{scope.small ? "Whole graph" : "Start over"}</span>
            </Link>
          )}
          <PredicateFilter />
          <button type="button" aria-pressed={Boolean(route.list)} onClick={() => go({ list: route.list ? "" : "1" })}>
            <List size={15} />
            <span class="wide-only">List</span>
          </button>
          {comparison.active && (
            <Link class="button" to={{ grid: "1" }}>
              <Table2 size={15} />
              <span class="wide-only">In a table</span>
            </Link>
          )}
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
      {route.list ? (
        <FactTable scope={scope} />
      ) : (
        <Loaded read={read}>
          {() => (
            <>
              <Canvas drawing={drawing} ground={ground} handlers={handlers} />
              {!drawing.edges.length && anyTime.data?.facts.some((fact) => fact.object) && (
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
      )}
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
  const { route, go } = useNavigation();
  const showsValues = route.list || route.page === "compare";
  const predicates = known
    .filter(({ valueType }) => showsValues || !valueType || valueType === "ENTITY")
    .map(({ key }) => key);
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
