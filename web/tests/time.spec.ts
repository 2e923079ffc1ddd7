import { expect } from "@playwright/test";
import { button, drawn, expectEdges, panel, STAMPS, slider, story, test } from "./support/fixtures";

const LIVES = "Ada Lane lives in Leeds";
const ADA = "Ada Lane leads Atlas";
const BEN = "Ben Okafor leads Atlas";

test("dragging world time changes the world, and nodes keep their places", async ({ page, workspace }) => {
  await story(workspace);
  await page.goto(workspace.path);
  await expectEdges(page, [LIVES, BEN]);
  const before = (await drawn(page)).nodes;

  const track = await slider(page, "World time").boundingBox();
  if (!track) throw new Error("no slider");
  const [min, max] = await slider(page, "World time").evaluate(
    (input: HTMLInputElement) => [+input.min, +input.max] as const,
  );
  const share = (Date.parse("2021-09-01") / 86_400_000 - min) / (max - min);
  await page.mouse.move(track.x + track.width * 0.95, track.y + 18);
  await page.mouse.down();
  await page.mouse.move(track.x + track.width * share, track.y + 18, { steps: 12 });
  await page.mouse.up();

  await expectEdges(page, [ADA, LIVES]);
  await expect(page).toHaveURL(/at=2021-/);
  expect((await drawn(page)).nodes).toEqual(before);

  await button(page, "Any time").click();
  await expectEdges(page, [ADA, LIVES, BEN]);
});

test("the keys step through commits a millisecond apart", async ({ page, workspace }) => {
  await story(workspace);
  await page.goto(`${workspace.path}?at=2022-10`);
  await expect(page.getByText("3 commits")).toBeVisible();
  await expectEdges(page, [ADA, LIVES]);

  await slider(page, "As we knew it").press("ArrowLeft");
  await expect(page).toHaveURL(new RegExp(`asOf=${STAMPS[1]}`));
  await expectEdges(page, [LIVES, BEN]);

  await slider(page, "As we knew it").press("ArrowLeft");
  await expect(page.getByLabel("As we knew it, typed")).toHaveValue(STAMPS[0]);
  await expectEdges(page, [ADA, LIVES]);

  await slider(page, "As we knew it").press("ArrowLeft");
  await expect(page.getByText("None of this was on record yet")).toBeVisible();
  expect((await drawn(page)).nodes).toEqual({});

  await slider(page, "As we knew it").press("End");
  await expect(page.getByLabel("As we knew it, typed")).toHaveValue("now");
});

test("in a history too long to mark in full, the keys still reach every commit", async ({ page, workspace }) => {
  test.slow();
  const stamps = Array.from({ length: 34 }, (_, index) =>
    new Date(Date.UTC(2024, 0, 1, 0, 0, 0, index * index)).toISOString(),
  );
  for (const [index, stamp] of stamps.entries()) {
    const entities = Array.from({ length: 201 }, (_, n) => `{entityUpsert: {key: "e${index}-${n}"}}`);
    await workspace.commit(entities.join(" "), `recordedAt: "${stamp}"`);
  }
  // The page reads thirty commits one after another, and only then samples the rest.
  const sampled = page.waitForResponse(
    (response) => /query Stamps.*"first":1,/.test(response.request().postData() ?? ""),
    {
      timeout: 0,
    },
  );
  await page.goto(`${workspace.path}?asOf=${stamps[3]}`);
  await sampled;
  await expect(slider(page, "As we knew it")).not.toHaveAttribute("max", "1");
  for (const index of [2, 1, 0]) {
    await button(page, "Previous commit").click();
    await expect(page.getByLabel("As we knew it, typed")).toHaveValue(stamps[index] as string);
  }
  await button(page, "Next commit").click();
  await expect(page.getByLabel("As we knew it, typed")).toHaveValue(stamps[1] as string);
});

test("the keys step world time from one change to the next, and a time can be typed", async ({ page, workspace }) => {
  await story(workspace);
  await page.goto(workspace.path);
  await expectEdges(page, [LIVES, BEN]);
  const typed = page.getByLabel("World time, typed");
  await slider(page, "World time").press("ArrowLeft");
  await expect(typed).toHaveValue("2023-05-01");
  await slider(page, "World time").press("Shift+ArrowLeft");
  await expect(typed).toHaveValue("2023-04-30");

  await typed.fill("2019-02-30");
  await typed.press("Enter");
  expect(await typed.evaluate((input: HTMLInputElement) => input.validationMessage)).toContain("2024-03-05");
  await typed.fill("-0753");
  await typed.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The world in −753, as we know it now");
  await expectEdges(page, []);
  const [min, value] = await slider(page, "World time").evaluate(
    (input: HTMLInputElement) => [+input.min, +input.value] as const,
  );
  expect(value).toBeGreaterThan(min);
});

test("the URL holds the view, through a reload and Back", async ({ page, workspace }) => {
  await story(workspace);
  await page.goto(`${workspace.path}?at=2022-10&asOf=${STAMPS[1]}&entity=atlas&only=leads`);
  await expectEdges(page, [BEN]);
  await panel(page).getByRole("link", { name: "Ben Okafor", exact: true }).click();
  await page.reload();
  await expect(panel(page).getByRole("heading", { level: 2 })).toHaveText("Ben Okafor");
  await page.goBack();
  await expect(panel(page).getByRole("heading", { level: 2 })).toHaveText("Atlas");
  await expectEdges(page, [BEN]);
});

test("a click in the two-axis plot goes to that place", async ({ page, workspace }) => {
  await story(workspace);
  await page.goto(`${workspace.path}?entity=atlas`);
  await page.getByRole("link", { name: "Both times of leads" }).click();
  const versions = page.getByRole("figure").getByRole("button");
  await expect(versions).toHaveCount(5);
  const mistaken = `Ben Okafor, since 1 May 2022, on record from ${STAMPS[1]} until ${STAMPS[2]}`;
  await button(page, mistaken).click();
  await expect(page.getByLabel("As we knew it, typed")).toHaveValue(STAMPS[1]);
  expect(await page.getByLabel("World time, typed").inputValue()).toMatch(/^20(2[3-9]|[3-9]\d)-\d\d-\d\d$/);
  await expect(panel(page)).toContainText("since 1 May 2022");
});

test("the feed is live, and shows the graph just before a change", async ({ page, workspace }) => {
  await story(workspace);
  await page.goto(`${workspace.path}?page=changes&at=2022-10`);
  await expect(page.getByText("Live.")).toBeVisible();
  const { stamp } = await workspace.commit(
    `{factAssert: {subject: "ben", predicate: "lives_in", object: "leeds", validFrom: "2025"}}`,
  );
  await expect(page.getByRole("heading", { name: stamp })).toBeVisible();
  await expect(page.getByText("4 commits")).toBeVisible();

  await page
    .getByRole("listitem")
    .filter({ hasText: "Corrected" })
    .getByRole("link", { name: "Show me just before this" })
    .click();
  await expect(page.getByLabel("As we knew it, typed")).toHaveValue(STAMPS[1]);
  await expectEdges(page, [LIVES, BEN]);
});

test("a large commit does not bury the ones before it in the feed", async ({ page, workspace }) => {
  await story(workspace);
  await workspace.commit(Array.from({ length: 70 }, (_, n) => `{entityUpsert: {key: "e${n}"}}`).join(" "));
  await page.goto(`${workspace.path}?page=changes`);
  await expect(page.locator(".commit")).toHaveCount(4);
  const large = page.locator(".commit").first();
  for (const rows of [6, 50]) {
    await expect(large.getByRole("listitem")).toHaveCount(rows);
    await large.getByRole("button", { name: "More of this commit" }).click();
  }
  await expect(large.getByRole("listitem")).toHaveCount(70);
  await expect(large.getByRole("button")).toHaveCount(0);
});
