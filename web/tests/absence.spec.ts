import { expect } from "@playwright/test";
import { button, panel, STAMPS, story, test } from "./support/fixtures";

test("what was withdrawn still shows its claim, its quote, and the way to when it stood", async ({
  page,
  workspace,
}) => {
  const { adaLeads, adaLives } = await story(workspace);
  const { stamp } = await workspace.commit(
    `{sourceRetract: {key: "memo"}} {factRetract: {key: "${adaLives}"}}`,
    `reason: "A forgery"`,
  );
  await page.goto(`${workspace.path}?source=memo`);
  await expect(panel(page)).toContainText(new RegExp(`Withdrawn.*${stamp}.*Ada will lead Atlas.`));

  await page.goto(`${workspace.path}?entity=ada`);
  await expect(panel(page)).toContainText("All its facts were withdrawn");
  await panel(page).getByRole("link", { name: "Ada Lane leads Atlas" }).click();
  await expect(page).toHaveURL(new RegExp(`fact=${adaLeads}`));
  await expect(panel(page)).toContainText(new RegExp(`Withdrawn.*${stamp}.*A forgery`));
  await expect(panel(page).getByRole("blockquote")).toHaveText("Ada will lead");
  await expect(button(page, "Correct")).toHaveCount(0);
  await panel(page).getByRole("link", { name: "See it when it stood" }).click();
  await expect(button(page, "Correct")).toBeVisible();
});

test("what is newer than the view leads to when it came", async ({ page, workspace }) => {
  const { benLeads } = await story(workspace);
  const arrivals = { [`fact=${benLeads}`]: STAMPS[1], "entity=ada": STAMPS[0], "source=memo": STAMPS[0] };
  for (const [chosen, stamp] of Object.entries(arrivals)) {
    await page.goto(`${workspace.path}?asOf=2023&${chosen}`);
    await panel(page).getByRole("link", { name: "See it once we knew it" }).click();
    await expect(page.getByLabel("As we knew it, typed")).toHaveValue(stamp);
  }
});

test.describe("on a narrow phone", () => {
  test.use({ viewport: { width: 320, height: 700 } });

  test("a change opens over the feed, and closing it returns to its row", async ({ page, demo }) => {
    await page.goto(`${demo.path}?page=changes&at=2024-03-05`);
    const typed = page.getByLabel("World time, typed");
    expect(await typed.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
    const link = page.locator(".change a.plain").nth(5);
    await link.press("Enter");
    await expect(panel(page).getByRole("heading", { level: 2 })).toBeInViewport();
    await panel(page).getByRole("link", { name: "Close" }).press("Enter");
    await expect(link).toBeFocused();
    await expect(link).toBeInViewport();
  });
});
