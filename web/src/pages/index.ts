/** What each page of the route shows. */
import type { ComponentType } from "preact";
import { GraphStage } from "../graph/GraphStage";
import type { Page } from "../state/route";
import { lazy } from "../ui/lazy";
import { ChangesPage } from "./Changes";

interface Entry {
  Stage: ComponentType;
  /** Its name in the header. */
  tab?: string;
  /** The page whose tab stays marked, if it has none of its own. */
  under?: Page;
  /** It has something to show in a workspace with no commit. */
  whenEmpty?: boolean;
}

export const PAGES: Record<Page, Entry> = {
  graph: { tab: "Graph", Stage: GraphStage },
  table: { tab: "Table", Stage: lazy(async () => (await import("../table/TablePage")).TablePage) },
  chart: { tab: "Chart", Stage: lazy(async () => (await import("../chart/ChartPage")).ChartPage) },
  changes: { tab: "Changes", Stage: ChangesPage },
  compare: { tab: "Compare", Stage: GraphStage },
  documents: {
    tab: "Documents",
    Stage: lazy(async () => (await import("../documents/DocumentsPage")).DocumentsPage),
    whenEmpty: true,
  },
  proposal: {
    under: "review",
    Stage: lazy(async () => (await import("../proposals/ProposalPage")).ProposalPage),
    whenEmpty: true,
  },
  review: { tab: "Review", Stage: lazy(async () => (await import("./Review")).ReviewPage), whenEmpty: true },
  plot: { under: "graph", Stage: lazy(async () => (await import("../entity/Plot")).PlotPage) },
  model: { under: "table", Stage: lazy(async () => (await import("../model/ModelPage")).ModelPage), whenEmpty: true },
  workspace: { Stage: lazy(async () => (await import("../model/NewWorkspacePage")).NewWorkspacePage), whenEmpty: true },
  import: { Stage: lazy(async () => (await import("../import/ImportPage")).ImportPage), whenEmpty: true },
};
