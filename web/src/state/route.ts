/** The whole view, as the URL holds it. */

const PAGES = [
  "graph",
  "changes",
  "compare",
  "documents",
  "review",
  "proposal",
  "plot",
  "import",
  "table",
  "chart",
  "model",
  "workspace",
] as const;
export type Page = (typeof PAGES)[number];

export interface View {
  at: string;
  asOf: string;
}

export const HOME = {
  page: "graph" as Page,
  at: "now",
  asOf: "now",
  /** What the side panel shows: the source, else the fact, else the entity. */
  entity: "",
  fact: "",
  source: "",
  /** The entities whose neighbours are drawn. A hub is listed again for each further batch of them. */
  open: [] as string[],
  /** The predicates that are drawn; none means all. */
  only: [] as string[],
  /** Set to show the graph as a table. */
  list: "",
  pathFrom: "",
  pathTo: "",
  /** The view that Compare sets against the sliders'. */
  fromAt: "",
  fromAsOf: "",
  /** The predicate of the two-axis plot. */
  plot: "",
  /** The key of the source that is being read, and of the proposal that is being reviewed. */
  document: "",
  proposal: "",
  /** Which proposals Review lists. */
  proposals: "waiting",
  /** The kinds of change that the feed shows. */
  show: "",
  /** The step of an import. */
  step: "",
  /** The model's type that a table or a chart is of, and its filters. */
  type: "",
  where: [] as string[],
  /** A table's sorts, hidden columns, grouping, and the groups that are unfolded. */
  sort: [] as string[],
  hide: [] as string[],
  group: "",
  expand: [] as string[],
  /** The field of `entity` that the side panel shows beside a table. */
  cell: "",
  /** Set for Compare to show the table in place of the graph. */
  grid: "",
  /** What a chart sums and splits by, its period, and the `asOf` of its second line. */
  sum: "",
  by: "",
  from: "",
  until: "now",
  every: "",
  versus: "",
};
export type Route = typeof HOME;

export const NO_SELECTION = { entity: "", fact: "", source: "", cell: "" };
export const NO_PATH = { pathFrom: "", pathTo: "" };

export function readRoute(search: string): Route {
  const parameters = new URLSearchParams(search);
  const route = Object.fromEntries(
    Object.entries(HOME).map(([name, usual]) => [
      name,
      Array.isArray(usual) ? parameters.getAll(name) : parameters.get(name) || usual,
    ]),
  ) as Route;
  return normalised(route);
}

/** A page that does not exist, or lacks what it is about, gives way to the graph. */
export function normalised(route: Route): Route {
  const incomplete = route.page === "plot" && !(route.entity && route.plot);
  const page = PAGES.includes(route.page) && !incomplete ? route.page : HOME.page;
  const grid = page === "compare" ? route.grid : "";
  const cell = stageOf({ page, grid }) === "table" && route.entity ? route.cell : "";
  return { ...route, page, grid, cell, step: page === "import" ? route.step : HOME.step };
}

/** The page whose stage is shown. */
export const stageOf = ({ page, grid }: Pick<Route, "page" | "grid">): Page => (grid ? "table" : page);

export function routeUrl(route: Route): string {
  const pairs = Object.entries(route).flatMap(([name, value]) =>
    value === HOME[name as keyof Route] ? [] : [value].flat().map((item) => [name, item]),
  );
  // Colons are legal in a query, and keep times and keys readable.
  const search = new URLSearchParams(pairs).toString().replaceAll("%3A", ":");
  return location.pathname + (search && `?${search}`);
}
