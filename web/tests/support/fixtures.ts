import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import type cytoscape from "cytoscape";
import { AUDIENCE, type Issuer, startIssuer } from "./issuer";
import { loadCongress, loadDemo } from "./records";
import { Server } from "./server";
import { Workspace } from "./workspace";

export { STAMPS, story, Workspace } from "./workspace";

interface Shared {
  demo: Workspace;
  congress: Workspace;
  issuer: Issuer;
  /** A second server on the same workspaces, which lets in only those who bear a token of `issuer`. */
  guarded: Server;
}

const ONCE = { scope: "worker", timeout: 600_000 } as const;

// biome-ignore-start lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
export const test = base.extend<{ workspace: Workspace }, Shared>({
  baseURL: ({}, use) => use(process.env.EXPLORER_TEST_URL),
  workspace: async ({}, use) => use(await new Workspace().create()),
  demo: [async ({}, use) => use(await loadDemo()), ONCE],
  congress: [async ({}, use) => use(await loadCongress()), ONCE],
  issuer: [
    async ({}, use) => {
      const issuer = await startIssuer();
      await use(issuer);
      issuer.stop();
    },
    ONCE,
  ],
  guarded: [
    async ({ issuer }, use) => {
      const server = await new Server({ OIDC_ISSUER: issuer.url, OIDC_AUDIENCE: AUDIENCE }).start();
      await use(server);
      await server.stop();
    },
    ONCE,
  ],

  // Every test also fails on a script error, a breach of the page's policy, or a request to another host.
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => {
      const home = request.isNavigationRequest() ? request.url() : page.url();
      if (new URL(request.url()).origin !== new URL(home).origin) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});
// biome-ignore-end lint/correctness/noEmptyPattern: as above.

export async function signIn(page: Page, token: string) {
  await page.getByLabel("Token").fill(token);
  await page.keyboard.press("Enter");
}

/** Holds back the requests of these GraphQL operations, or fails them, until the function that it gives is called. */
export async function disturb(page: Page, how: "hold" | "fail", ...operations: string[]) {
  let over = false;
  let release: (value?: unknown) => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/\/graphql(\?|$)/, async (route) => {
    const name = route
      .request()
      .postDataJSON()
      ?.query.match(/^\w+ (\w+)/)?.[1];
    if (over || !operations.includes(name)) return route.fallback();
    if (how === "fail") return route.fulfill({ status: 500, json: { errors: [{ message: "It went wrong." }] } });
    await released;
    await route.fallback();
  });
  return () => {
    over = true;
    release();
  };
}

export const panel = (page: Page) => page.getByRole("region", { name: "Details" });
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const slider = (page: Page, name: "World time" | "As we knew it") => page.getByRole("slider", { name });

/** What is on the canvas, which Cytoscape registers on its container. */
export function drawn(page: Page) {
  return page.locator(".canvas").evaluate((container) => {
    const cy = (container as unknown as { _cyreg?: { cy: cytoscape.Core } })._cyreg?.cy;
    const name = (node: cytoscape.NodeSingular): string => node.data("label");
    return {
      nodes: Object.fromEntries(cy?.nodes().map((node) => [name(node), node.renderedPosition()] as const) ?? []),
      edges: (
        cy?.edges().map((e) => `${name(e.source())} ${e.data("label")} ${name(e.target())} ${e.data("tone")}`.trim()) ??
        []
      ).sort(),
    };
  });
}

export const expectEdges = (page: Page, edges: string[]) =>
  expect.poll(async () => (await drawn(page)).edges).toEqual(edges);

export async function clickNode(page: Page, label: string, clickCount = 1) {
  await expect.poll(async () => Object.keys((await drawn(page)).nodes)).toContain(label);
  await page.locator(".canvas").click({ position: (await drawn(page)).nodes[label], clickCount });
}

export async function expectAccessible(page: Page) {
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
  await expect(page.locator(".outdated")).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual(
    [],
  );
  const overflow = await page.evaluate(() =>
    [...document.querySelectorAll("html, main, .stage")].map((box) => box.scrollWidth - box.clientWidth),
  );
  expect(Math.max(...overflow), "nothing scrolls sideways").toBe(0);
}
