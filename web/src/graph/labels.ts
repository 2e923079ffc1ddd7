/** Keeps labels legible: a name goes on the clearest side of its node, and an edge's label is left out if it has no room. */
import type { DrawnEdge, DrawnNode } from "./drawing";
import type { Places, Point } from "./layout";

export const NAME_SIZE = 13;
export const EDGE_LABEL_SIZE = 10.5;
export const NAME_WIDTH = 120;
/** How far a name may stick out past the outermost nodes. */
export const OVERHANG = 85;
const LETTER = 0.54;
const DOT = 13;

const SIDES = { bottom: [0, 1], top: [0, -1], right: [1, 0], left: [-1, 0] } as const;
export type Side = keyof typeof SIDES;

interface Box extends Point {
  halfWidth: number;
  halfHeight: number;
}

const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth && Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;
const square = ({ x, y }: Point, half: number): Box => ({ x, y, halfWidth: half, halfHeight: half });

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
const measured = new Map<string, number[]>();

/** The width of each line of a name, wrapped as the canvas wraps it. */
function lineWidths(label: string): number[] {
  const known = measured.get(label);
  if (known) return known;
  ruler.font = `500 ${NAME_SIZE}px Inter, system-ui, sans-serif`;
  const width = (text: string) => ruler.measureText(text).width;
  const rows: string[] = [];
  for (const word of label.split(" ")) {
    const fits = rows.length > 0 && width(`${rows.at(-1)} ${word}`) <= NAME_WIDTH;
    rows.push(fits ? `${rows.pop()} ${word}` : word);
  }
  const widths = rows.map(width);
  measured.set(label, widths);
  return widths;
}

function nameBox(label: string, at: Point, side: Side, scale: number): Box {
  const widths = lineWidths(label);
  const halfWidth = (Math.max(...widths) * scale) / 2;
  const halfHeight = (widths.length * NAME_SIZE * 1.15 * scale) / 2;
  const [across, down] = SIDES[side];
  const gap = (DOT + 2) * scale;
  return { x: at.x + across * (gap + halfWidth), y: at.y + down * (gap + halfHeight), halfWidth, halfHeight };
}

/** Small squares that cover `length` of the line from `a` to `b`, around its middle. */
function along(a: Point, b: Point, length: number, half: number): Box[] {
  const share = length / (Math.hypot(b.x - a.x, b.y - a.y) || 1);
  const steps = Math.ceil(length / 10) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const t = 0.5 + (step / steps - 0.5) * share;
    return square({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t }, half);
  });
}

function lines(edges: DrawnEdge[], places: Places) {
  return edges.flatMap((edge) => {
    const [a, b] = [places.get(edge.source), places.get(edge.target)];
    return a && b ? { edge, a, b, length: Math.hypot(b.x - a.x, b.y - a.y) } : [];
  });
}

export function nameSides(nodes: DrawnNode[], edges: DrawnEdge[], places: Places, scale: number): Map<string, Side> {
  const strokes = lines(edges, places).flatMap(({ a, b, length }) => along(a, b, length, 2));
  const taken = nodes.map(({ id }) => square(places.get(id) as Point, DOT * scale));
  const xs = taken.map(({ x }) => x);
  const [left, right] = [Math.min(...xs) - OVERHANG, Math.max(...xs) + OVERHANG];
  const sides = new Map<string, Side>();
  for (const { id, label } of nodes.filter((node) => node.kind === "entity")) {
    const options = (Object.keys(SIDES) as Side[]).map((side, preference) => {
      const box = nameBox(label, places.get(id) as Point, side, scale);
      const hits = (others: Box[]) => others.filter((other) => overlap(box, other)).length;
      const clipped = box.x - box.halfWidth < left || box.x + box.halfWidth > right;
      return { side, box, cost: 30 * (hits(taken) + Number(clipped)) + hits(strokes) + preference / 3 };
    });
    const best = options.reduce((a, b) => (b.cost < a.cost ? b : a));
    sides.set(id, best.side);
    taken.push(best.box);
  }
  return sides;
}

/** The ids of the edges whose labels would run into something. Highlighted edges get their room first. */
export function crowded(
  nodes: DrawnNode[],
  edges: DrawnEdge[],
  places: Places,
  sides: Map<string, Side>,
  scale: number,
) {
  const taken = nodes.flatMap(({ id, label }) => {
    const [at, side] = [places.get(id) as Point, sides.get(id)];
    if (side) return [square(at, DOT * scale), nameBox(label, at, side, scale)];
    return { ...square(at, DOT * scale), halfWidth: (label.length * 3.4 + 9) * scale };
  });
  const labelled = lines(edges, places).filter(({ edge, length }) => edge.label && !edge.faded && length > 0);
  const labels: { pair: string; boxes: Box[] }[] = [];
  const hidden = new Set<string>();
  for (const { edge, a, b } of labelled.sort((x, y) => +!x.edge.tone - +!y.edge.tone)) {
    const boxes = along(a, b, (edge.label.length - 0.5) * EDGE_LABEL_SIZE * LETTER * scale, 3 * scale);
    // Edges between the same two nodes curve apart.
    const pair = [edge.source, edge.target].sort().join("\n");
    const others = [...taken, ...labels.flatMap((label) => (label.pair === pair ? [] : label.boxes))];
    if (boxes.some((box) => others.some((other) => overlap(box, other)))) hidden.add(edge.id);
    else labels.push({ pair, boxes });
  }
  return hidden;
}
