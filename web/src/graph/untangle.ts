/**
 * Improves a layout by simulated annealing (Davidson and Harel). Forces alone leave lines crossing and running through
 * nodes; here each of those has a price, and a node moves where the total is lower.
 */
import type { Point } from "./layout";

const ROOM = 128;
const CLEARANCE = 42;
const PRICE = { crossing: 3, crowding: 24, grazing: 5, length: 0.8 };
/** Bounds the time taken, whatever the size of the graph. */
const MOST_WORK = 2_400_000;
const MOVES_PER_NODE = 700;
/** At first, a move that raises the price by about this much is still taken. */
const HEAT = 10;

type Line = [Point, Point];

const turn = (a: Point, b: Point, c: Point) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const cross = (a: Point, b: Point, c: Point, d: Point) =>
  turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;

/** From 0, when the point is clear of the line, to 1 when it is on it. */
function graze(point: Point, a: Point, b: Point): number {
  if (point === a || point === b) return 0;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const squared = dx * dx + dy * dy;
  const along = (point.x - a.x) * dx + (point.y - a.y) * dy;
  if (along <= 0 || along >= squared) return 0;
  return Math.max(0, 1 - Math.abs(turn(a, b, point)) / Math.sqrt(squared) / CLEARANCE);
}

function price(node: Point, neighbours: Point[], points: Point[], lines: Line[]): number {
  let total = 0;
  for (const other of points) {
    const apart = Math.sqrt((other.x - node.x) ** 2 + (other.y - node.y) ** 2);
    if (other !== node && apart < ROOM) total += PRICE.crowding * (1 - apart / ROOM);
  }
  for (const line of lines) total += PRICE.grazing * graze(node, line[0], line[1]);
  for (const end of neighbours) {
    total += (PRICE.length * ((end.x - node.x) ** 2 + (end.y - node.y) ** 2)) / ROOM ** 2;
    for (const other of points) total += PRICE.grazing * graze(other, node, end);
    for (const line of lines) if (cross(node, end, line[0], line[1])) total += PRICE.crossing;
  }
  return total;
}

/** Moves `free`, in place, to within `reach` of the origin if given. The same input gives the same picture. */
export function untangle(points: Point[], free: Point[], lines: Line[], reach?: Point): void {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const within = (value: number, limit = Number.POSITIVE_INFINITY) => Math.min(limit, Math.max(-limit, value));
  const neighbours = free.map((node) => lines.flatMap(([a, b]) => (a === node ? b : b === node ? a : [])));
  const moves = Math.min(MOVES_PER_NODE * free.length, MOST_WORK / (points.length + lines.length));
  for (let move = 0; move < moves; move++) {
    const heat = (1 - move / moves) ** 2;
    const node = free[move % free.length] as Point;
    const around = neighbours[move % free.length] as Point[];
    const { x, y } = node;
    const before = price(node, around, points, lines);
    const stride = ROOM * (0.3 + 7 * heat * random());
    node.x = within(x + (random() - 0.5) * stride, reach?.x);
    node.y = within(y + (random() - 0.5) * stride, reach?.y);
    const rise = price(node, around, points, lines) - before;
    // A node with no lines has no reason to wander.
    if (rise >= (around.length ? -HEAT * heat * Math.log(random()) : 0)) Object.assign(node, { x, y });
  }
}
