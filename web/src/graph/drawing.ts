/** Turns what was read into nodes and edges to draw. */
import { type Entity, type Fact, groupBy, nameOf, objectOf, unique, words } from "../lib/facts";
import type { Graph } from "./scope";

export interface DrawnNode {
  id: string;
  kind: "entity" | "value" | "hub";
  label: string;
  /** The entity that it is, or belongs to. */
  entity: string;
  type: string;
  faded: boolean;
}

export interface DrawnEdge {
  id: string;
  source: string;
  target: string;
  label: string;
  /** The key of the latest of the facts that it stands for. */
  fact: string;
  tone: string;
  faded: boolean;
}

export interface Drawing {
  nodes: DrawnNode[];
  edges: DrawnEdge[];
}

/** A fact to stand out from the rest, as part of a path or of a comparison. */
export interface Highlight {
  fact: Fact;
  tone: string;
}

export const nodeId = (key: string) => `entity ${key}`;
const shorten = (text: string, most: number) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

const entityNode = (entity: Entity, faded: boolean): DrawnNode => ({
  id: nodeId(entity.key),
  kind: "entity",
  label: shorten(nameOf(entity), 44),
  entity: entity.key,
  type: entity.type ?? "",
  faded,
});

const linking = (graph: Graph) => graph.facts.filter((fact) => fact.object);
const ends = (facts: Fact[]) => facts.flatMap((fact) => [fact.subject ?? [], fact.object ?? []].flat());

/** A few of a hub's many neighbours at other times would only be noise. */
function clearOfHubs(graph: Graph): Fact[] {
  const hubs = new Set(graph.hubs.map((hub) => hub.key));
  return linking(graph).filter((fact) => !ends([fact]).some((end) => hubs.has(end.key)));
}

/** What the layout is made from: the links of all times in these records. */
export const groundOf = (records: Graph[]) =>
  draw({ entities: [], facts: unique(records.flatMap(clearOfHubs), (fact) => fact.key), hubs: [] }, undefined);

/**
 * `shown` is the view itself. `anyTime` is the same record at any world time: its other entities stay, faded, so that
 * the picture holds still while the world moves.
 */
export function draw(shown: Graph, anyTime: Graph | undefined, highlights?: Highlight[]): Drawing {
  const nodes = new Map<string, DrawnNode>();
  const add = (entities: Entity[], faded: boolean) => {
    for (const entity of entities) nodes.set(nodeId(entity.key), entityNode(entity, faded));
  };
  if (anyTime) add(ends(clearOfHubs(anyTime)), true);
  add(shown.entities, true);
  add(ends(shown.facts), Boolean(highlights));
  add(ends(highlights?.map(({ fact }) => fact) ?? []), false);

  const marked = new Set(highlights?.map(({ fact }) => fact.key));
  const plain = linking(shown).filter((fact) => !marked.has(fact.key));
  const all = [...plain.map((fact) => ({ fact, tone: "" })), ...(highlights ?? [])];

  const targetOf = (fact: Fact) => (fact.object ? nodeId(fact.object.key) : `value ${fact.key}`);
  const edgeId = ({ fact, tone }: Highlight) =>
    JSON.stringify([fact.subject?.key, fact.predicate, targetOf(fact), tone]);
  const edges = groupBy(all, edgeId).map(([id, same]): DrawnEdge => {
    const { fact, tone } = same.at(-1) ?? same[0];
    const entity = fact.subject?.key ?? "";
    const target = targetOf(fact);
    if (!fact.object) {
      nodes.set(target, {
        id: target,
        kind: "value",
        label: shorten(objectOf(fact), 22),
        entity,
        type: "",
        faded: false,
      });
    }
    const label = shorten(words(fact.predicate), 24) + (same.length > 1 ? ` ×${same.length}` : "");
    return { id, source: nodeId(entity), target, label, fact: fact.key, tone, faded: Boolean(highlights) && !tone };
  });

  for (const { key, predicate, hidden } of shown.hubs) {
    const id = `hub ${JSON.stringify([key, predicate])}`;
    const label = hidden === null ? "many more" : `+${hidden.toLocaleString("en")} more`;
    const faded = Boolean(highlights);
    nodes.set(id, { id, kind: "hub", label, entity: key, type: "", faded });
    edges.push({ id: `to ${id}`, source: nodeId(key), target: id, label: words(predicate), fact: "", tone: "", faded });
  }
  return { nodes: [...nodes.values()], edges: edges.filter((edge) => nodes.has(edge.source)) };
}

const TYPE_COLOURS = 8;
const seenTypes: string[] = [];

/** The CSS variable for a type. Types get colours as they first appear, and keep them. */
export function typeColour(type: string | null | undefined): string {
  if (!type) return "--type-none";
  if (!seenTypes.includes(type)) seenTypes.push(type);
  return `--type-${seenTypes.indexOf(type) % TYPE_COLOURS}`;
}

/** Colours these entities' types first, commonest first, so that colours do not depend on the page that was opened. */
export function reserveColours(entities: Entity[]) {
  const types = groupBy(entities, (entity) => entity.type ?? "").sort(([, a], [, b]) => b.length - a.length);
  for (const [type] of types) typeColour(type);
}
