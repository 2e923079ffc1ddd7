import { randomUUID } from "node:crypto";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import type cytoscape from "cytoscape";

export class Workspace {
  readonly name = `explorer-${randomUUID().slice(0, 8)}`;
  readonly path = `/w/${this.name}/`;
  readonly headers: Record<string, string> = {};

  /** The answer as text, since JSON.parse would round long numbers. */
  async raw(query: string, path = this.path): Promise<string> {
    const response = await fetch(`${process.env.EXPLORER_TEST_URL}${path}graphql`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...this.headers },
      body: JSON.stringify({ query }),
    });
    return response.text();
  }

  async ask(query: string, path = this.path) {
    const { data, errors } = JSON.parse(await this.raw(query, path));
    expect(errors).toBeUndefined();
    return data;
  }

  async create() {
    await this.ask(`mutation { workspaceCreate(name: "${this.name}") { name } }`, "/");
    return this;
  }

  async commit(edits: string, options = ""): Promise<{ stamp: string; keys: string[] }> {
    const { commit } = await this.ask(`mutation {
      commit(edits: [${edits}], createMissing: true ${options}) { commit { recordedAt } facts { key } userErrors { message } }
    }`);
    expect(commit.userErrors).toEqual([]);
    return { stamp: commit.commit?.recordedAt, keys: commit.facts.map((fact: { key: string }) => fact.key) };
  }

  async head(): Promise<string | null> {
    return (await this.ask("{ head }")).head;
  }
}

export const STAMPS = ["2024-01-10T09:00:00.000Z", "2024-06-01T12:00:00.001Z", "2024-06-01T12:00:00.002Z"] as const;

/** A fictional record: Ada leads Atlas; we learn that Ben took over in 2022; a millisecond later, that it was 2023. */
export async function story(workspace: Workspace) {
  const { keys } = await workspace.commit(
    `{entityUpsert: {key: "ada", name: "Ada Lane", type: "person"}}
     {entityUpsert: {key: "ben", name: "Ben Okafor", type: "person"}}
     {entityUpsert: {key: "atlas", name: "Atlas", type: "project"}}
     {entityUpsert: {key: "leeds", name: "Leeds", type: "city"}}
     {predicateDeclare: {key: "leads", inverseFunctional: true}}
     {sourceUpsert: {key: "memo", title: "Kickoff memo", text: "Ada will lead Atlas.", occurredAt: "2020-02-20T10:00:00+01:00"}}
     {factAssert: {subject: "ada", predicate: "leads", object: "atlas", validFrom: "2020-03-01", source: "memo", quote: "Ada will lead"}}
     {factAssert: {subject: "ada", predicate: "lives_in", object: "leeds", validFrom: "2018"}}`,
    `recordedAt: "${STAMPS[0]}"`,
  );
  const late = await workspace.commit(
    `{factAssert: {subject: "ben", predicate: "leads", object: "atlas", validFrom: "2022-05-01"}}`,
    `recordedAt: "${STAMPS[1]}"`,
  );
  await workspace.commit(
    `{factCorrect: {key: "${late.keys[0]}", validFrom: "2023-05-01"}}`,
    `recordedAt: "${STAMPS[2]}"`,
  );
  return { adaLeads: keys[0], adaLives: keys[1], benLeads: late.keys[0] };
}

export const test = base.extend<{ workspace: Workspace }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  baseURL: ({}, use) => use(process.env.EXPLORER_TEST_URL),
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  workspace: async ({}, use) => use(await new Workspace().create()),

  // Every test also fails on a script error, a breach of the page's policy, or a request to another host.
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(`${baseURL}/`) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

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
