import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, disturb, expectAccessible, panel, signIn, test } from "./support/fixtures";

const rows = (page: Page) => page.getByRole("rowgroup").getByRole("row");
const row = (page: Page, name: string) => rows(page).filter({ has: page.locator("> :first-child", { hasText: name }) });

async function exported(page: Page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  return readFileSync(await download.path(), "utf8");
}

test("the demo's table sorts, filters, groups, and opens a cell's evidence", async ({ page, demo }) => {
  await page.goto(`${demo.path}?page=table&at=2025-06`);
  await expect(page.getByText("The world on 30 Jun 2025")).toBeVisible();
  await button(page, "Filter").click();
  await page.getByLabel("Field").selectOption("Salary");
  await page.getByLabel("Test").selectOption("is at most");
  await page.getByRole("textbox", { name: "Value" }).fill("64k");
  await button(page, "Add").click();
  await expect(page.getByRole("alert")).toContainText("whole number");
  await page.getByRole("textbox", { name: "Value" }).fill("64,000");
  await button(page, "Add").click();
  await page.locator("summary", { hasText: "Columns" }).click();
  await page.getByRole("checkbox", { name: "Title" }).uncheck();
  const salary = page.getByRole("columnheader", { name: "Salary" });
  await salary.click();
  await page.keyboard.press("Enter");
  await expect(salary).toHaveAttribute("aria-sort", "descending");
  await page.reload();
  await expect(rows(page).first()).toContainText("Priya Raman64,000");

  await page.getByRole("grid").focus();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(panel(page).locator(".lane.holding")).toContainText("64,000");
  await expect(panel(page)).toContainText("the digits were swapped");
  await expectAccessible(page);
  await panel(page).getByRole("link", { name: "Close" }).click();
  await expect(page.getByRole("grid")).toBeFocused();

  await page.getByLabel("Group by").selectOption("Salary");
  await page.getByRole("rowheader", { name: "64,000" }).click();
  await expect(rows(page).last()).toContainText("Priya Raman64,000");
  await expect(rows(page).nth(-2)).toContainText("Σ 64,000");
});

test("Compare marks the changed cells, from the earlier view to the later", async ({ page, demo }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 800 });
  const [slip, mended] = ["2025-03-03T14:10:04.999Z", "2025-03-03T14:10:12.000Z"];
  await page.goto(`${demo.path}?page=compare&at=2025-06-01&asOf=${mended}&fromAsOf=${slip}`);
  await page.getByRole("link", { name: "In a table" }).click();
  await expect(page.locator(".changed")).toHaveText(["was 46,000 became 64,000"]);
  await page.goto(`${demo.path}?page=compare&grid=1&at=2025-06-01&asOf=${slip}&fromAsOf=${mended}`);
  await expect(row(page, "Priya Raman").locator(".changed")).toHaveText("was 46,000 became 64,000");
  await expectAccessible(page);
});

test("a reader has tables with no model, and is told of a slow or failed answer", async ({
  page,
  congress,
  guarded,
  issuer,
}) => {
  await page.goto(`${guarded.url}${congress.path}?page=table&type=Role&where=name:contains:speaker+of&at=2023-06`);
  await signIn(page, issuer.token("rita", "reader"));
  await expect(page.getByRole("link", { name: "Suggested model" })).toBeVisible();
  await expect(rows(page)).toContainText(["Kevin McCarthy"]);

  const release = await disturb(page, "hold", "TableRows");
  await page.getByLabel("World time, typed").fill("2024");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("grid")).toHaveCSS("opacity", "0.35");
  release();
  await expect(rows(page)).toContainText(["Mike Johnson"]);

  const mend = await disturb(page, "fail", "TableRows");
  await page.getByLabel("As we knew it, typed").fill("2023-06");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("It went wrong");
  await expect(page.getByRole("grid")).not.toContainText("Mike Johnson");
  mend();
  await button(page, "Try again").click();
  await expect(rows(page)).toContainText(["Kevin McCarthy"]);

  const [graphiql] = await Promise.all([page.waitForEvent("popup"), page.getByTitle("Open in GraphiQL").click()]);
  await graphiql.getByRole("button", { name: /Execute query/ }).click();
  await expect(graphiql.getByRole("region", { name: "Result Window" })).toContainText("Kevin McCarthy");
});

test("a restricted field is hidden, not empty, and the rest can be grouped", async ({
  page,
  workspace,
  guarded,
  issuer,
}) => {
  const sdl = 'type Clerk { desk: String  pay: Int @restricted(to: "pay") }';
  await workspace.commit(`{modelApply: {sdl: ${JSON.stringify(sdl)}}}
    {entityUpsert: {key: "ada", type: "Clerk"}}
    {factAssert: {subject: "ada", predicate: "desk", value: "North"}}
    {factAssert: {subject: "ada", predicate: "pay", value: 4321}}`);
  await page.goto(`${guarded.url}${workspace.path}?page=table&group=desk`);
  await signIn(page, issuer.token("rita", "reader"));
  await page.getByRole("rowheader", { name: "North" }).click();
  await expect(row(page, "ada").getByRole("gridcell")).toHaveText(["ada", "North", "Hidden"]);
  expect(await exported(page)).toContain("ada,,North,(hidden)\r\n");
});

test("a long table is read a page at a time, and exported whole with its text as text", async ({ page, workspace }) => {
  await page.setViewportSize({ width: 1360, height: 700 });
  const size = 3000;
  const name = (index: number) => `Part ${String(index).padStart(4, "0")}`;
  const lines = Array.from({ length: size }, (_, index) => `p${index},${name(index)},Part,balance,${-index}`);
  const body = ["subject,subject_name,subject_type,predicate,value", ...lines].join("\n");
  const headers = { "Content-Type": "application/octet-stream", Accept: "application/json" };
  const url = `${process.env.EXPLORER_TEST_URL}${workspace.path}import?filename=parts.csv`;
  expect(await (await fetch(url, { method: "POST", headers, body })).json()).toMatchObject({ ok: true });
  await workspace.commit(`{factAssert: {subject: "p1", predicate: "note", value: "=1+1\\n<b>é</b>"}}`);

  const asked: (number | string)[] = [];
  page.on("request", (request) => {
    if (!request.postData()?.includes("query TableRows")) return;
    const { skip, after } = request.postDataJSON().variables;
    asked.push(skip ?? (after ? "after" : "before"));
  });
  await page.goto(`${workspace.path}?page=table`);
  await expect(row(page, name(1))).toContainText("<b>é</b>");
  await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", String(size + 1));
  await page.getByRole("grid").press("Control+End");
  await expect(row(page, name(size - 1))).toBeInViewport();
  for (const top of [1545, 1645, 1445]) {
    await page.getByRole("grid").evaluate((grid, part) => grid.scrollTo(0, grid.scrollHeight * part), top / size);
    await expect(page.locator(`[aria-rowindex="${top + 7}"]`)).toContainText(name(top + 5));
  }
  expect(await rows(page).count()).toBeLessThan(50);
  expect(asked).toEqual([0, 2900, 1500, "after", "before"]);

  const file = (await exported(page)).split("\r\n");
  expect(file).toHaveLength(size + 2);
  expect(file.slice(0, 3)).toEqual([
    "\uFEFFkey,name,balance,note",
    "p0,Part 0000,0,",
    `p1,Part 0001,-1,"'=1+1\n<b>é</b>"`,
  ]);
});
