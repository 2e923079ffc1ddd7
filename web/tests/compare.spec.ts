import { expect, type Page } from "@playwright/test";
import { button, expectEdges, panel, STAMPS, story, test } from "./support/fixtures";

const ADA = "Ada Lane leads Atlas";
const BEN = "Ben Okafor leads Atlas";

const group = (page: Page, name: string) =>
  panel(page).locator("section", { has: page.getByText(name, { exact: true }) });

async function type(page: Page, label: string, time: string) {
  await page.getByLabel(label).fill(time);
  await page.keyboard.press("Enter");
}

test("a change in the world reads forwards, whichever view is the sliders'", async ({ page, workspace }) => {
  await story(workspace);
  await workspace.commit(
    `{factAssert: {subject: "ada", predicate: "plays", value: "cello", occurredAt: "2022-01-01T00:00:00Z"}}`,
  );
  // The last has the later record in the earlier world.
  for (const views of ["fromAt=2021", "at=2021&fromAt=2025", `at=2021&fromAt=2025&fromAsOf=${STAMPS[2]}`]) {
    await page.goto(`${workspace.path}?page=compare&${views}`);
    await expect(group(page, "Began")).toContainText(BEN);
    await expect(group(page, "Ended")).toContainText(ADA);
  }
  await page.goto(`${workspace.path}?page=compare&at=2022`);
  await page.getByRole("link", { name: "A year earlier" }).click();
  await expect(page.getByLabel("Other world time")).toHaveValue("2021");
  await expect(group(page, "First said")).toContainText("celloSince 1 Jan 2022 or earlier", { ignoreCase: true });
  await expect(group(page, "Began")).toHaveCount(0);
});

test("a change in the record reads forwards, with both sides labelled", async ({ page, workspace }) => {
  await story(workspace);
  await page.goto(`${workspace.path}?page=compare`);
  await page.getByRole("link", { name: "Pin the sliders" }).click();
  await button(page, "Previous commit").click();
  await expect(group(page, "Corrected")).toContainText("Fromsince 1 May 2022Tosince 1 May 2023");
  await button(page, "Previous commit").click();
  await expect(group(page, "Learned")).toContainText(`${BEN}Fromnot on recordTosince 1 May 2023`);
  await expect(group(page, "End learned")).toContainText(
    "Fromsince 1 Mar 2020To1 Mar 2020 – 1 May 2023 (does not hold then)",
  );
  await expect(group(page, "Retracted")).toHaveCount(0);
  await expectEdges(page, [`${ADA} violet`, "Ada Lane lives in Leeds", `${BEN} blue`]);

  await type(page, "Other record time", "Jan 2024");
  await expect(panel(page)).toContainText("No differences");
});

test("on the demo, a merge is no retraction, and the filter and List follow Compare", async ({ page, demo }) => {
  const duplicate = "Tomás Okafor works on Project Borealis";
  await page.goto(`${demo.path}?page=changes&show=retracted`);
  const row = page.getByRole("listitem").filter({ hasText: duplicate });
  await expect(row).toContainText(/^Joined.*a duplicate that a merge joined/);
  await page.locator(".commit", { has: row }).getByRole("link", { name: "Compare" }).click();
  await expect(group(page, "Joined")).toContainText("T. Okafor works on Project Borealis");
  await expect(group(page, "Retracted")).toHaveCount(0);

  const total = async (predicate: string) =>
    (await demo.ask(`{ diff(from: {at: "2020"}, at: "now", predicate: "${predicate}") { totalCount } }`)).diff
      .totalCount;
  const expected = (await total("leads")) + (await total("salary"));
  await page.goto(`${demo.path}?page=compare&fromAt=2020&only=leads&only=salary&list=1`);
  await expect(panel(page).getByRole("status")).toHaveText(`${expected} differences`);
  await expect(panel(page).locator(".rows li")).toHaveCount(expected);
  await expect(page.locator("tbody tr")).toHaveCount(expected);
});
