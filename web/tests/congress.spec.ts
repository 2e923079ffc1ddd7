/** A large real record, loaded from snapshots. */
import { expect, type Page } from "@playwright/test";
import { button, drawn, panel, test } from "./support/fixtures";

async function picture(page: Page, including: string) {
  await expect.poll(async () => Object.keys((await drawn(page)).nodes)).toContain(including);
  await expect(page.locator(".outdated")).toHaveCount(0);
  return (await drawn(page)).edges;
}

test("the URL holds the graph, and the graph follows links", async ({ page, congress }) => {
  await page.goto(`${congress.path}?page=changes&show=corrected&at=any`);
  const row = page.locator(".change").first();
  const subject = await row.locator("b").first().innerText();
  await row.getByRole("link", { name: "Show me just before this" }).click();
  const edges = await picture(page, subject);
  await page.reload();
  expect(await picture(page, subject)).toEqual(edges);

  const url = page.url();
  await button(page, "Previous commit").click();
  await expect(page).not.toHaveURL(url);
  await page.goBack();
  await expect(page).toHaveURL(url);

  await page.goto(`${congress.path}?at=2023-11&open=office:president&entity=role:speaker-of-the-house`);
  await panel(page).getByRole("link", { name: "Mike Johnson", exact: true }).click();
  await picture(page, "Mike Johnson");
});

test("a hub is listed whole, counted, and in order of name", async ({ page, congress }) => {
  const count = `{ facts(object: "party:republican", at: "2020") { totalCount } }`;
  const total: number = (await congress.ask(count)).facts.totalCount;
  expect(total).toBeGreaterThan(100);
  await page.goto(`${congress.path}?at=2020&entity=party:republican&list=1`);
  await expect(page.locator("caption")).toHaveText(`${total} facts`);
  await expect(page.locator("tbody tr")).toHaveCount(total);
  await expect(panel(page)).toContainText(`holding at this time: ${total}`);
  await expect(page.locator(".lane:not(.holding)")).toHaveCount(0);
  const names = await page.locator(".lane .grow a").allInnerTexts();
  expect(names.length).toBeGreaterThan(10);
  expect(names).toEqual(names.toSorted((a, b) => a.localeCompare(b)));

  await page.getByRole("link", { name: "Both times of member of party" }).click();
  await page.locator(".names a").first().click();
  await expect(page.getByRole("figure").getByRole("button").first()).toContainText("Republican");
});
