import { expect } from "@playwright/test";
import { commit, preview } from "./support/editing";
import { button, disturb, expectEdges, panel, STAMPS, story, test } from "./support/fixtures";
import { Server } from "./support/server";

const READS = ["WholeGraph", "EntityName", "EntityFacts"];
const LIVES = "Ada Lane lives in Leeds";

test("an old answer is dimmed, and said to be old, until the new one comes", async ({ page, workspace }) => {
  await story(workspace);
  await page.goto(`${workspace.path}?entity=atlas`);
  await expect(page.locator(".lane.holding")).toContainText("Ben Okafor");
  const waiting = page.getByText("The dimmed answer is the previous one");
  await expect(waiting).toBeHidden();

  const release = await disturb(page, "hold", "WholeGraph", "EntityFacts");
  await page.getByLabel("As we knew it, typed").fill(STAMPS[0]);
  await page.keyboard.press("Enter");
  await expect(waiting).toBeVisible();
  for (const answer of [".canvas", ".timeline"]) await expect(page.locator(answer)).toHaveCSS("opacity", "0.35");
  release();
  await expect(page.locator(".lane.holding")).toContainText("Ada Lane");
  await expect(waiting).toBeHidden();
  await expect(page.locator(".canvas")).toHaveCSS("opacity", "1");
});

test("one Try again mends every read that failed", async ({ page, workspace }) => {
  await story(workspace);
  await page.goto(`${workspace.path}?entity=atlas`);
  await expect(page.locator(".lane.holding")).toContainText("Ben Okafor");
  const mend = await disturb(page, "fail", ...READS);
  await page.getByLabel("World time, typed").fill("1 March 2021");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText([/It went wrong/, /It went wrong/]);
  await expect(page.locator(".lane")).toHaveCount(0);
  mend();
  await panel(page).getByRole("button", { name: "Try again" }).click();
  await expect(page.locator(".lane.holding")).toContainText("Ada Lane");
  await expectEdges(page, ["Ada Lane leads Atlas", LIVES]);
});

test("the page says when the server is away, and catches up after its restart", async ({ page, workspace }) => {
  const { adaLives, benLeads } = await story(workspace);
  const server = await new Server().start();
  try {
    await page.goto(`${server.url}${workspace.path}?fact=${adaLives}`);
    await button(page, "Retract").click();
    await expect(preview(page)).toContainText("Retracted");
    await server.stop();
    await expect(page.getByText("Not connected to the server")).toBeVisible();
    await button(page, "Commit").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("The server did not answer");

    await workspace.commit(`{factRetract: {key: "${benLeads}"}}`);
    await server.start();
    await expect(page.getByText("Not connected to the server")).toBeHidden();
    await expectEdges(page, ["Ada Lane leads Atlas", LIVES]);
    await commit(page);
    await expectEdges(page, ["Ada Lane leads Atlas"]);
  } finally {
    await server.stop();
  }
});
