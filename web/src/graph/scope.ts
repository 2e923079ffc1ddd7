/** Which part of the workspace is drawn, and reading that part in a view. */
import { useQueries } from "@tanstack/preact-query";
import { useRef } from "preact/hooks";
import { Neighbours, WholeGraph, Workspace, type WorkspaceQuery } from "../api/generated";
import { isSettled, type Read, readOf, together, useRead } from "../api/queries";
import { request } from "../api/transport";
import { type Entity, type Fact, groupBy, unique } from "../lib/facts";
import { useNavigation } from "../state/navigation";
import type { View } from "../state/route";

/** How many of a hub's neighbours each click adds. */
const BATCH = 12;
const MOST_NEIGHBOURS = 120;
const SEEDS = 5;
export const EVERYTHING: View = { at: "any", asOf: "now" };

export interface Scope {
  /** The workspace is small enough to draw whole. */
  small: boolean;
  /** The entities whose neighbours are drawn; none if the whole workspace is. */
  open: string[];
  only: string[];
  ready: boolean;
}

export interface Hub {
  key: string;
  predicate: string | null;
  /** Null where the server would not count them. */
  hidden: number | null;
}

export interface Graph {
  entities: Entity[];
  facts: Fact[];
  hubs: Hub[];
}

/** With nothing chosen, a large workspace opens on the subjects that changed last, and what only they point to. */
function recentlyChanged({ changes }: WorkspaceQuery): string[] {
  const facts = changes.nodes.flatMap((change) => change.after ?? []);
  const linking = facts.filter((fact) => fact.object);
  const subjectsOf = (some: typeof facts) => unique(some.flatMap((fact) => fact.subject?.key ?? []));
  const subjects = subjectsOf(linking.length ? linking : facts).slice(0, SEEDS);
  const objects = groupBy(linking, (fact) => fact.object?.key ?? "")
    .filter(([, same]) => subjectsOf(same).length === 1 && subjects.includes(same[0].subject?.key ?? ""))
    .map(([key]) => key);
  return unique([...subjects, ...objects.slice(0, SEEDS)]);
}

/** What the opening picture of a large workspace is. It is chosen once, so that a live change does not replace it. */
let opening: string[] = [];

/** What is drawn follows from the URL: its `open`; else a small workspace whole; else what the side panel is about. */
export function useScope(): Scope {
  const { open, only, entity, pathFrom } = useNavigation().route;
  const workspace = useRead(Workspace, {}).data;
  const whole = useRead(WholeGraph, EVERYTHING).data;
  const small = Boolean(whole && !whole.entities.pageInfo.hasNextPage && !whole.facts.pageInfo.hasNextPage);
  if (workspace && whole && !small && !opening.length) opening = recentlyChanged(workspace);
  const centre = entity || pathFrom;
  const implied = small || !whole ? [] : centre ? [centre] : opening;
  return { small, only, open: open.length ? open : implied, ready: Boolean(whole) };
}

export function neighbourReads({ open, only }: Scope, view: View) {
  return groupBy(open, (key) => key).flatMap(([key, batches]) =>
    (only.length ? only : [null]).map((predicate) => ({
      key,
      predicate,
      first: Math.min(batches.length * BATCH, MOST_NEIGHBOURS),
      ...view,
    })),
  );
}

export const canShowMore = (open: string[], key: string) =>
  open.filter((other) => other === key).length * BATCH < MOST_NEIGHBOURS;

export function useGraph(scope: Scope, view: View): Read<Graph> {
  const whole = useRead(WholeGraph, view, scope.ready && !scope.open.length);
  const asked = neighbourReads(scope, view);
  const around = useQueries({
    queries: asked.map((variables) => ({
      queryKey: [Neighbours.name, variables],
      queryFn: () => request(Neighbours, variables),
    })),
  });
  const reads: Read<unknown>[] = scope.open.length ? around.map((query) => readOf<unknown>(query)) : [whole];
  const settled = scope.ready && reads.every(isSettled);

  // The picture changes all at once, when every part of it has come.
  const graph = useRef<Graph | undefined>(undefined);
  const from = useRef<unknown[]>([]);
  const parts = [String(scope.only), ...reads.map((read) => read.data)];
  if (settled && (parts.length !== from.current.length || parts.some((part, index) => part !== from.current[index]))) {
    from.current = parts;
    graph.current = scope.open.length ? joinNeighbours() : filterWhole();
  }

  function filterWhole(): Graph {
    const facts = whole.data?.facts.nodes ?? [];
    if (!scope.only.length) return { entities: whole.data?.entities.nodes ?? [], facts, hubs: [] };
    return { entities: [], facts: facts.filter((fact) => scope.only.includes(fact.predicate ?? "")), hubs: [] };
  }

  function joinNeighbours(): Graph {
    const entities = around.map((read) => read.data?.entity);
    const facts = entities.flatMap((entity) => entity?.related.edges.flatMap((edge) => edge.facts.nodes) ?? []);
    const hubs = entities.flatMap((entity, index) => {
      if (!entity?.related.pageInfo.hasNextPage) return [];
      const { totalCount, edges } = entity.related;
      const hidden = totalCount === null ? null : totalCount - edges.length;
      return { key: entity.key, predicate: asked[index]?.predicate ?? null, hidden };
    });
    return { entities: entities.flatMap((entity) => entity ?? []), facts: unique(facts, (fact) => fact.key), hubs };
  }

  return { data: graph.current, error: together(...reads).error, outdated: !settled };
}
