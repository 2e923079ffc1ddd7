/** Gives each node a place once. Later nodes fit in around those already placed, which never move. */
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import { unique } from "../lib/facts";
import type { Drawing } from "./drawing";
import { untangle } from "./untangle";

export interface Point {
  x: number;
  y: number;
}
export type Places = Map<string, Point>;

const EDGE_LENGTH = 150;
const NODE_RADIUS = 55;
const AREA_PER_NODE = 165 ** 2;
const GOLDEN_ANGLE = 2.399963;
/** Past this many, nodes that are out of sight no longer keep their places free. */
const MOST_RESERVED = 70;

/** Adds the drawing's new nodes to `places`. `aspect` is the canvas's width over its height. */
export function place(drawing: Drawing, places: Places, aspect: number): void {
  const drawn = drawing.nodes.map((node) => node.id);
  if (drawn.every((id) => places.has(id))) return;
  const ids = unique([...drawn, ...(places.size <= MOST_RESERVED ? places.keys() : [])]).sort();
  const ends = drawing.edges
    .filter((edge) => edge.source !== edge.target)
    .map((edge) => [edge.source, edge.target].sort());
  const pairs = unique(ends, (pair) => pair.join("\n")).sort() as [string, string][];

  const nodes = ids.map((id, index) => {
    const fixed = places.get(id);
    if (fixed) return { id, ...fixed, fx: fixed.x, fy: fixed.y };
    const [anchor] = pairs
      .filter((pair) => pair.includes(id))
      .flat()
      .flatMap((end) => places.get(end) ?? []);
    const radius = anchor ? EDGE_LENGTH : 40 * Math.sqrt(index + 1);
    const angle = index * GOLDEN_ANGLE;
    return { id, x: (anchor?.x ?? 0) + radius * Math.cos(angle), y: (anchor?.y ?? 0) + radius * Math.sin(angle) };
  });
  type Node = (typeof nodes)[number];
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const lines = pairs.map((pair) => pair.map((id) => byId.get(id)) as [Node, Node]);

  const shape = Math.min(2, Math.max(0.8, aspect));
  forceSimulation(nodes)
    .stop()
    .force("links", forceLink(lines.map(([source, target]) => ({ source, target }))).distance(EDGE_LENGTH))
    .force("apart", forceManyBody().strength(-600))
    .force("room", forceCollide(NODE_RADIUS))
    .force("across", forceX().strength(0.07 / shape))
    .force("down", forceY().strength(0.07 * shape))
    .tick(120);

  // A first picture is made to fill the canvas's shape.
  const side = Math.sqrt(AREA_PER_NODE * Math.max(nodes.length, 6)) / 2;
  const reach = places.size ? undefined : { x: side * Math.sqrt(shape), y: side / Math.sqrt(shape) };
  const points = new Map(nodes.map((node) => [node, { x: node.x, y: node.y }]));
  const free = nodes.filter((node) => !places.has(node.id)).map((node) => points.get(node) as Point);
  untangle(
    [...points.values()],
    free,
    lines.map((line) => line.map((node) => points.get(node)) as [Point, Point]),
    reach,
  );
  const extent = (axis: keyof Point) =>
    Math.max(...free.map((point) => point[axis])) - Math.min(...free.map((point) => point[axis])) + NODE_RADIUS;
  const widen = reach ? Math.min(1.5, Math.max(1, (0.92 * aspect * extent("y")) / extent("x"))) : 1;
  for (const [{ id }, { x, y }] of points) places.set(id, { x: x * widen, y });
}
