/** Gives each node a place once. Later nodes fit in around those already placed, which never move. */
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Drawing } from "./drawing";

export interface Point {
  x: number;
  y: number;
}
export type Places = Map<string, Point>;

const EDGE_LENGTH = 125;
const NODE_ROOM = 50;
const GOLDEN_ANGLE = 2.399963;
const ATTEMPTS = 12;
/** Past this many, nodes that are out of sight no longer keep their places free. */
const MOST_RESERVED = 70;

const turn = (a: Point, b: Point, c: Point) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));

function crossings(lines: [Point, Point][]): number {
  let total = 0;
  for (const [index, [a, b]] of lines.entries()) {
    for (const [c, d] of lines.slice(index + 1)) {
      if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) total++;
    }
  }
  return total;
}

function simulate(ids: string[], pairs: [string, string][], places: Places, aspect: number, attempt: number) {
  const nodes = ids.map((id, index) => {
    const fixed = places.get(id);
    if (fixed) return { id, ...fixed, fx: fixed.x, fy: fixed.y };
    const anchor = pairs
      .filter((pair) => pair.includes(id))
      .flatMap((pair) => pair.flatMap((end) => places.get(end) ?? []))[0];
    const angle = index * GOLDEN_ANGLE * (attempt + 1);
    const radius = anchor ? EDGE_LENGTH : 40 * Math.sqrt(((index * (2 * attempt + 1)) % ids.length) + 1);
    return { id, x: (anchor?.x ?? 0) + radius * Math.cos(angle), y: (anchor?.y ?? 0) + radius * Math.sin(angle) };
  });
  type Node = (typeof nodes)[number];
  const links = forceLink<Node, { source: string; target: string }>(
    pairs.map(([source, target]) => ({ source, target })),
  );
  const simulation = forceSimulation(nodes)
    .stop()
    .force("links", links.id((node) => node.id).distance(EDGE_LENGTH))
    .force("apart", forceManyBody().strength(-620))
    .force("across", forceX().strength(0.075 / aspect))
    .force("down", forceY().strength(0.075 * aspect));
  // Nodes may pass through each other while the graph untangles.
  simulation.tick(90).force("room", forceCollide(NODE_ROOM).iterations(2)).tick(130);
  const found: Places = new Map(nodes.map(({ id, x, y }) => [id, { x, y }]));
  return { found, tangle: crossings(pairs.map((pair) => pair.map((id) => found.get(id)) as [Point, Point])) };
}

/** Adds the drawing's new nodes to `places`. `aspect` is the canvas's width over its height. */
export function place({ nodes, edges }: Drawing, places: Places, aspect: number): void {
  const drawn = nodes.map((node) => node.id);
  if (drawn.every((id) => places.has(id))) return;
  const ids = [...new Set([...drawn, ...(places.size <= MOST_RESERVED ? places.keys() : [])])].sort();
  const linked = new Set(
    edges.filter((e) => e.source !== e.target).map((e) => JSON.stringify([e.source, e.target].sort())),
  );
  const pairs = [...linked].sort().map((pair) => JSON.parse(pair) as [string, string]);

  const attempts = places.size ? 1 : Math.max(1, Math.min(ATTEMPTS, Math.floor(360 / ids.length)));
  const stretch = Math.min(1.8, Math.max(0.7, aspect)) ** 0.7;
  const best = Array.from({ length: attempts }, (_, attempt) => simulate(ids, pairs, places, stretch, attempt)).reduce(
    (a, b) => (b.tangle < a.tangle ? b : a),
  );
  for (const [id, point] of best.found) places.set(id, point);
}
