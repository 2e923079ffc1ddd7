import type { EdgeSingular, NodeSingular, StylesheetJson } from "cytoscape";
import { typeColour } from "./drawing";
import { EDGE_LABEL_SIZE, NAME_SIZE, NAME_WIDTH } from "./labels";

/** The canvas's styles, in the page's current colours. `scale` enlarges text and dots in a zoomed-out picture. */
export function stylesheet(scale: number): StylesheetJson {
  const page = getComputedStyle(document.documentElement);
  const colour = (name: string) => page.getPropertyValue(name).trim();
  const font = { "font-family": "Inter, system-ui, sans-serif", "overlay-opacity": 0, "min-zoomed-font-size": 4 };
  const tone = (edge: EdgeSingular) => colour(`--${edge.data("tone")}`);
  const dot = (node: NodeSingular) => (16 + Math.min(node.data("weight") ?? 0, 12) * 1.2) * scale;
  return [
    {
      selector: "node",
      style: {
        ...font,
        label: "data(label)",
        width: dot,
        height: dot,
        "background-color": (node: NodeSingular) => colour(typeColour(node.data("type"))),
        "border-width": 2,
        "border-color": colour("--canvas"),
        color: colour("--text"),
        "font-size": NAME_SIZE * scale,
        "font-weight": 500,
        "text-valign": "bottom",
        "text-margin-y": 4,
        "text-wrap": "wrap",
        "text-max-width": `${NAME_WIDTH * scale}px`,
        "line-height": 1.15,
        "text-outline-color": colour("--canvas"),
        "text-outline-width": 2.5,
        "text-events": "yes",
        "transition-property": "background-opacity, text-opacity",
        "transition-duration": 150,
      },
    },
    {
      selector: "node[kind != 'entity']",
      style: {
        shape: "round-rectangle",
        width: (node: NodeSingular) => (node.data("label").length * 6.8 + 18) * scale,
        height: 24 * scale,
        "background-color": colour("--surface"),
        "border-width": 1,
        "border-color": colour("--edge"),
        "font-size": 12 * scale,
        "text-valign": "center",
        "text-margin-y": 0,
        "text-wrap": "none",
        "text-outline-width": 0,
      },
    },
    { selector: "node[side = 'top']", style: { "text-valign": "top", "text-margin-y": -3 } },
    ...(["left", "right"] as const).map((side) => ({
      selector: `node[side = '${side}']`,
      style: {
        "text-valign": "center" as const,
        "text-halign": side,
        "text-margin-x": side === "left" ? -5 : 5,
        "text-margin-y": 0,
      },
    })),
    { selector: "node[?faded]", style: { "background-opacity": 0.22, "text-opacity": 0.42 } },
    {
      selector: "node.chosen",
      style: { "outline-width": 2, "outline-color": colour("--text"), "font-weight": 700, "text-opacity": 1 },
    },
    {
      selector: "edge",
      style: {
        ...font,
        label: "data(label)",
        width: 1.1 * scale,
        "curve-style": "bezier",
        "control-point-step-size": 36 * scale,
        "line-color": colour("--edge"),
        "target-arrow-color": colour("--edge"),
        "target-arrow-shape": "triangle",
        "arrow-scale": 0.85,
        color: colour("--muted"),
        "font-size": EDGE_LABEL_SIZE * scale,
        "text-rotation": "autorotate",
        "text-background-color": colour("--canvas"),
        "text-background-opacity": 1,
        "text-background-padding": "2px",
        "text-events": "yes",
        "transition-property": "line-color, target-arrow-color, color, width",
        "transition-duration": 250,
      },
    },
    { selector: "edge[!fact]", style: { "line-style": "dashed", "target-arrow-shape": "none" } },
    { selector: "edge[?faded], edge.far", style: { opacity: 0.55, label: "" } },
    { selector: "edge[?crowded]", style: { label: "" } },
    {
      selector: "edge.pointed, edge.chosen",
      style: { label: "data(label)", color: colour("--text"), opacity: 1, "z-index": 2 },
    },
    {
      selector: "edge.near",
      style: { "line-color": colour("--muted"), "target-arrow-color": colour("--muted"), color: colour("--text") },
    },
    {
      selector: "edge[?tone]",
      style: { width: 2.4 * scale, "line-color": tone, "target-arrow-color": tone, color: tone, "font-weight": 600 },
    },
    { selector: "edge[tone = 'red'], edge[tone = 'slate']", style: { "line-style": "dashed" } },
    ...["world", "record"].map((axis) => ({
      selector: `edge.${axis}`,
      style: {
        width: 3 * scale,
        opacity: 1,
        "line-color": colour(`--${axis}`),
        "target-arrow-color": colour(`--${axis}`),
        color: colour(`--${axis}-text`),
      },
    })),
    {
      selector: "edge.chosen",
      style: { width: 3 * scale, "line-color": colour("--text"), "target-arrow-color": colour("--text") },
    },
  ];
}
