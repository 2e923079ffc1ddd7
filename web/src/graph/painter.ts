/** Keeps a Cytoscape canvas in step with a drawing. */
import type { Core, ElementDefinition } from "cytoscape";
import { unique } from "../lib/facts";
import { type Drawing, type DrawnEdge, type DrawnNode, nodeId } from "./drawing";
import { crowded, EDGE_LABEL_SIZE, nameSides, OVERHANG } from "./labels";
import { type Places, place } from "./layout";
import { stylesheet } from "./style";

export interface Handlers {
  node(node: DrawnNode): void;
  expand(node: DrawnNode): void;
  edge(edge: DrawnEdge): void;
}

const FLASH_MS = 1100;
const SMALLEST_TEXT = 7;
const MARGIN = { top: 60, side: 8, bottom: 56 };

/** Outlives the canvas, so that coming back to the graph finds it as it was. */
const places: Places = new Map();

export class Painter {
  private readonly cy: Core;
  private scale = 1;
  private labelsTooSmall = false;
  /** Once a person has moved the picture, it no longer fits itself. */
  private moved = false;
  private drawing: Drawing = { nodes: [], edges: [] };
  private ground: Drawing = { nodes: [], edges: [] };

  static async create(container: HTMLElement, handlers: () => Handlers): Promise<Painter> {
    const [{ default: cytoscape }] = await Promise.all([import("cytoscape"), document.fonts.load("500 13px Inter")]);
    const options = { minZoom: 0.15, maxZoom: 3, boxSelectionEnabled: false, autounselectify: true };
    return new Painter(cytoscape({ container, ...options }), container, handlers);
  }

  private constructor(cy: Core, container: HTMLElement, handlers: () => Handlers) {
    this.cy = cy;
    this.restyle();
    cy.on("tap", "node", (event) => handlers().node(event.target.data()));
    cy.on("dbltap", "node", (event) => handlers().expand(event.target.data()));
    cy.on("tap", "edge", (event) => handlers().edge(event.target.data()));
    cy.on("dragfree", "node", (event) => {
      places.set(event.target.id(), { ...event.target.position() });
      this.arrangeLabels();
    });
    cy.on("scrollzoom pinchzoom", () => this.rescale());
    cy.on("dragpan scrollzoom pinchzoom", () => {
      this.moved = true;
    });
    cy.on("resize", () => this.moved || this.fit());
    cy.on("mouseover mouseout", "node, edge", (event) => {
      container.classList.toggle("pointing", event.type === "mouseover");
      if (event.target.isEdge()) event.target.toggleClass("pointed", event.type === "mouseover");
    });
  }

  /** `ground` is the same part of the graph at all times, placed first. New edges flash in the colour of `axis`. */
  paint(drawing: Drawing, ground: Drawing, axis: string | null) {
    const { cy } = this;
    this.drawing = drawing;
    this.ground = ground;
    const before = cy.nodes().map((node) => node.id());
    const nodes = [...ground.nodes, ...drawing.nodes];
    const familiar = nodes.filter((node) => places.has(node.id)).length;
    // A jump to another part of the graph starts a new picture.
    const fresh = !axis && familiar * 4 < nodes.length;
    if (fresh) places.clear();
    const aspect = cy.width() / (cy.height() || 1);
    place(ground, places, aspect);
    place({ nodes, edges: [...ground.edges, ...drawing.edges] }, places, aspect);

    const known = unique([...ground.edges, ...drawing.edges], ({ source, target }) => `${source}\n${target}`);
    const weight = (id: string) => known.filter((edge) => edge.source === id || edge.target === id).length;
    const wanted: ElementDefinition[] = [
      ...drawing.nodes.map((node) => ({ data: { ...node, weight: weight(node.id) } })),
      ...drawing.edges.map((edge) => ({ data: { ...edge } })),
    ];
    const ids = new Set(wanted.map(({ data }) => data.id));
    cy.batch(() => {
      cy.remove(cy.elements().filter((element) => !ids.has(element.id())));
      for (const { data } of wanted) {
        const present = cy.getElementById(data.id as string);
        const point = places.get(data.id as string);
        if (present.nonempty()) {
          present.data(data);
          if (point && !present.grabbed()) present.position({ ...point });
        } else {
          const added = cy.add({ data, position: point && { ...point } });
          if (axis && !point && !data.tone) added.flashClass(axis, FLASH_MS);
        }
      }
    });
    const changed = before.length !== drawing.nodes.length || before.some((id) => !ids.has(id));
    if (fresh || (changed && (axis ? !this.moved && this.overflows() : true))) this.fit();
    this.arrangeLabels();
  }

  /** Names avoid the edges of all times, so that they too hold still. */
  private arrangeLabels() {
    const { drawing, ground, scale } = this;
    const nodes = unique([...ground.nodes, ...drawing.nodes], (node) => node.id);
    const sides = nameSides(
      nodes,
      unique([...ground.edges, ...drawing.edges], (edge) => edge.id),
      places,
      scale,
    );
    const foreground = drawing.edges.filter(({ id }) => !this.cy.getElementById(id).hasClass("far"));
    const hidden = crowded(drawing.nodes, foreground, places, sides, scale);
    this.cy.batch(() => {
      for (const node of this.cy.nodes()) node.data("side", sides.get(node.id()) ?? "");
      for (const edge of this.cy.edges()) edge.data("crowded", this.labelsTooSmall || hidden.has(edge.id()));
    });
  }

  choose(entity: string, fact: string) {
    const node = this.cy.getElementById(nodeId(entity));
    this.cy.batch(() => {
      this.cy.elements().removeClass("chosen near far");
      node.addClass("chosen").connectedEdges().addClass("near");
      if (node.nonempty()) this.cy.edges("[!tone]").not(".near").addClass("far");
      if (fact)
        this.cy
          .edges()
          .filter((edge) => edge.data("fact") === fact)
          .addClass("chosen");
    });
    this.arrangeLabels();
  }

  private overflows(): boolean {
    const { x1, y1, x2, y2 } = this.cy.nodes().renderedBoundingBox();
    return x1 < 0 || y1 < 0 || x2 > this.cy.width() || y2 > this.cy.height();
  }

  /** Makes room for the ground too, so that moving through time needs no second fit. */
  fit() {
    const { cy } = this;
    this.moved = false;
    const points = [...this.ground.nodes, ...this.drawing.nodes].flatMap((node) => places.get(node.id) ?? []);
    if (!points.length || !cy.width()) return;
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [x1, x2, y1, y2] = [
      Math.min(...xs) - OVERHANG,
      Math.max(...xs) + OVERHANG,
      Math.min(...ys) - 34,
      Math.max(...ys) + 34,
    ];
    const [width, height] = [cy.width() - 2 * MARGIN.side, cy.height() - MARGIN.top - MARGIN.bottom];
    const zoom = Math.max(cy.minZoom(), Math.min(1.15, width / (x2 - x1), height / (y2 - y1)));
    const pan = { x: (cy.width() - zoom * (x1 + x2)) / 2, y: MARGIN.top + (height - zoom * (y1 + y2)) / 2 };
    cy.viewport({ zoom, pan });
    this.rescale();
  }

  zoomBy(factor: number) {
    const { cy } = this;
    this.moved = true;
    cy.zoom({ level: cy.zoom() * factor, renderedPosition: { x: cy.width() / 2, y: cy.height() / 2 } });
    this.rescale();
  }

  private rescale() {
    const scale = Math.round(Math.min(1.5, Math.max(1, 0.9 / this.cy.zoom())) * 20) / 20;
    const labelsTooSmall = this.cy.zoom() * scale * EDGE_LABEL_SIZE < SMALLEST_TEXT;
    if (scale === this.scale && labelsTooSmall === this.labelsTooSmall) return;
    this.labelsTooSmall = labelsTooSmall;
    this.scale = scale;
    this.restyle();
    this.arrangeLabels();
  }

  restyle() {
    this.cy.style(stylesheet(this.scale));
  }

  destroy() {
    this.cy.destroy();
  }
}
