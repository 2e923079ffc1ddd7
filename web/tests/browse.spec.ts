import { expect } from "@playwright/test";
import type cytoscape from "cytoscape";
import { button, clickNode, drawn, expectEdges, panel, STAMPS, story, test } from "./support/fixtures";

test("the demo opens on a graph and on the idea", async ({ page, demo }) => {
  await page.goto(demo.path);
  await expect(page.getByRole("heading", { name: "Every fact has two times." })).toBeVisible();
  await expect.poll(async () => (await drawn(page)).edges.length).toBeGreaterThan(5);
  await button(page, "Play the record").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("as we knew it on");
  await button(page, "Play the record").click();
  await page.getByRole("link", { name: "Show me just before this" }).first().click();
  await expect(page).toHaveURL(/asOf=.*entity=/);
});

test("a fact shows its evidence, its history and why it ended", async ({ page, workspace }) => {
  await story(workspace);
  await page.goto(workspace.path);
  await clickNode(page, "Ada Lane");
  await panel(page).getByRole("link", { name: "Ada Lane leads Atlas, 1 Mar 2020 – 1 May 2023" }).click();
  await expect(panel(page)).toContainText("ends where Ben Okafor leads Atlas begins");
  await expect(panel(page).getByRole("blockquote")).toHaveText("Ada will lead");
  await expect(panel(page)).toContainText("Happened (UTC)2020-02-20T09:00:00.000Z");
  await expect(panel(page).locator(".history time")).toHaveText([...STAMPS].reverse());
  await panel(page).getByRole("link", { name: "Kickoff memo" }).click();
  await expect(panel(page)).toContainText("Ada will lead Atlas.");
});

test("each kind of bound is drawn in its own way", async ({ page, workspace }) => {
  await story(workspace);
  await workspace.commit(`
    {factAssert: {subject: "ada", predicate: "plays", value: "cello", occurredAt: "2021-01-01T00:00:00Z"}}
    {factAssert: {subject: "ada", predicate: "owns", value: "a boat", validFrom: "2019-01-05", endUnknown: true}}`);
  await page.goto(`${workspace.path}?entity=ada`);
  const bounds = { Atlas: "derived", Leeds: "coarse", cello: "unknown-start", "a boat": "unknown-end" };
  for (const [lane, expected] of Object.entries(bounds)) {
    await expect(page.locator(".lane", { hasText: lane }).locator("i:not(.solid)")).toHaveClass([expected]);
  }
});

test("search, paths and the predicate filter work from the keyboard", async ({ page, workspace }) => {
  await story(workspace);
  await page.goto(`${workspace.path}?at=2021`);
  await page.getByRole("combobox", { name: "Search" }).fill("lee");
  await expect(page.getByRole("option", { name: "Leeds" })).toBeVisible();
  await page.keyboard.press("Enter");
  await panel(page).getByRole("link", { name: "Paths" }).press("Enter");
  await page.getByRole("combobox", { name: "Path to" }).fill("atlas");
  await expect(page.getByRole("option", { name: "Atlas" })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(panel(page)).toContainText("2 steps");
  await expectEdges(page, ["Ada Lane leads Atlas blue", "Ada Lane lives in Leeds blue"]);

  await page.locator("summary", { hasText: "Predicates" }).press("Enter");
  await page.getByRole("checkbox", { name: "leads" }).press("Space");
  await page.keyboard.press("Escape");
  await expect(panel(page)).toContainText("No path in this view");
  await button(page, "List").press("Enter");
  await expect(page.locator(".table")).toContainText("No path in this view");
  await page.goBack();
  await page.goBack();
  await button(page, "List").press("Enter");
  await expect(page.getByRole("row")).toHaveText([/Subject/, /Ada Lanelives inLeeds/, /Ada LaneleadsAtlas/]);
  await page.getByRole("link", { name: "leads", exact: true }).press("Enter");
  await panel(page).getByRole("link", { name: "Back" }).press("Enter");
  await page.getByRole("combobox", { name: "Path to" }).fill("leeds");
  await page.keyboard.press("Enter");
  await expect(panel(page)).toContainText("Both ends are the same entity");
});

test("a hub collapses into a count, and opens a batch at a time", async ({ page, workspace }) => {
  const members = Array.from(
    { length: 100 },
    (_, n) => `{factAssert: {subject: "m${n}", predicate: "in", object: "club", validFrom: "2020"}}`,
  );
  await workspace.commit(members.join(" "));
  await page.goto(`${workspace.path}?open=m0`);
  await expectEdges(page, ["m0 in club"]);
  await clickNode(page, "club", 2);
  await clickNode(page, "+88 more");
  await expect.poll(async () => Object.keys((await drawn(page)).nodes)).toContain("+76 more");
  expect(Object.keys((await drawn(page)).nodes)).toHaveLength(26);
});

test("Open in GraphiQL carries a query that answers for the same view", async ({ page, workspace, request }) => {
  await story(workspace);
  await page.goto(`${workspace.path}?at=2022-10&asOf=${STAMPS[1]}`);
  const href = await page.getByRole("link", { name: "Open in GraphiQL" }).getAttribute("href");
  const { data } = await (await request.get(href ?? "", { headers: { Accept: "application/json" } })).json();
  expect(data.facts.nodes.map((fact: { subject: { key: string } }) => fact.subject.key)).toEqual(["ada", "ben"]);
  expect(await (await request.get(href ?? "", { headers: { Accept: "text/html" } })).text()).toContain("graphiql");
});

test("users' text stays text", async ({ page, workspace }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const { keys } = await workspace.commit(
    `{entityUpsert: {key: "a&b=c #d", name: "${markup}", type: "${markup}"}}
     {sourceUpsert: {key: "s", title: "${markup}", text: "${markup}", uri: "javascript:alert(1)"}}
     {factAssert: {subject: "a&b=c #d", predicate: "says", value: "${markup}", source: "s", quote: "${markup}"}}`,
    `reason: "${markup}"`,
  );
  for (const search of ["page=changes", `entity=${encodeURIComponent("a&b=c #d")}`, `fact=${keys[0]}`, "source=s"]) {
    await page.goto(`${workspace.path}?${search}`);
    await expect(page.getByRole("main").getByText(markup).first()).toBeVisible();
    await expect(page.locator("main img, a[href^=javascript]")).toHaveCount(0);
  }
});

test("a bad time, a missing workspace and a lost connection each say so", async ({ page, workspace, context }) => {
  await story(workspace);
  await page.goto(`${workspace.path}?at=last+week`);
  await expect(page.getByRole("alert")).toContainText("last week");
  await button(page, "Back to now").click();
  await expectEdges(page, ["Ada Lane lives in Leeds", "Ben Okafor leads Atlas"]);

  await context.setOffline(true);
  await button(page, "Any time").click();
  await page.getByRole("link", { name: "Changes" }).click();
  await expect(page.getByRole("alert")).toContainText("The server did not answer");
  await context.setOffline(false);
  await expect(page.getByRole("heading", { name: STAMPS[2] })).toBeVisible();

  await page.goto("/w/no-such-place/");
  await expect(page.getByRole("alert")).toContainText("no-such-place");
});

test("an Enter typed at once opens the first match, and a number finds its value", async ({ page, demo }) => {
  await page.goto(`${demo.path}?at=any`);
  await page.getByRole("combobox", { name: "Search" }).fill("64000");
  await page.keyboard.press("Enter");
  await expect(panel(page).getByRole("heading", { level: 2 })).toContainText("salary 64,000");
});

test("no dot covers a name on the opening graph", async ({ page, demo }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(demo.path);
  await expect.poll(async () => (await drawn(page)).edges.length).toBeGreaterThan(5);
  const covered = await page.locator(".canvas").evaluate((container) => {
    const nodes = (container as unknown as { _cyreg: { cy: cytoscape.Core } })._cyreg.cy.nodes().toArray();
    // The box of a label includes its outline and some slack.
    const slack = 4;
    return nodes.flatMap((node) => {
      const { x1, x2, y1, y2 } = node.boundingBox({ includeNodes: false, includeOverlays: false });
      const gap = ({ x, y }: cytoscape.Position) =>
        Math.hypot(Math.max(x1 + slack - x, 0, x - x2 + slack), Math.max(y1 + slack - y, 0, y - y2 + slack));
      return nodes.some((dot) => dot !== node && gap(dot.position()) < dot.width() / 2) ? node.data("label") : [];
    });
  });
  expect(covered).toEqual([]);
});
