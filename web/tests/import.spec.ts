import { writeFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { button, expectAccessible, expectEdges, test, type Workspace } from "./support/fixtures";

const MARCH = `No,Name,Job Title,Manager,Born,Notes
1,Ada Lane,Cook,,03/04/1990,<img src=x onerror=alert(1)>
2,Ben Okafor,Pilot,1,05/06/1988,
3,Cy Dahl,Clerk,1,07/08/1979,
`;
const APRIL = MARCH.replace(/3,Cy.*\n/, "");

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const column = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const preview = (page: Page) => page.getByRole("status", { name: "Preview" });
const expectNoFlag = (page: Page) => expect(page.locator("main")).not.toContainText(/--[a-z]/);

async function type(field: Locator, text: string) {
  await field.fill(text);
  await field.press("Enter");
}

async function choose(page: Page, workspace: Workspace, name: string, text: string) {
  await page.goto(`${workspace.path}?page=import`);
  await page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function finish(page: Page, expected: string | RegExp) {
  await expect(preview(page)).toContainText(expected);
  await expectNoFlag(page);
  await button(page, "Import").click();
  await expect(page.getByText("Recorded at")).toBeVisible();
}

async function facts(workspace: Workspace, filter = "") {
  const { facts } = await workspace.ask(`{ facts(first: 50 ${filter}) {
    nodes { subject { key } predicate object { key } value validUntil } } }`);
  // biome-ignore lint/suspicious/noExplicitAny: the answer is untyped.
  const told = (fact: any) => [fact.subject.key, fact.predicate, fact.object?.key ?? fact.value, fact.validUntil];
  return facts.nodes.map((fact: unknown) => told(fact).join(" ").trim()).sort();
}

test("a staff list is mapped in steps, and next month's needs no choice", async ({ page, workspace }) => {
  await choose(page, workspace, "staff-2024-03.csv", MARCH);
  await expect(page.getByRole("cell", { name: "<img src=x onerror=alert(1)>" })).toBeVisible();
  await expect(page.getByLabel("Name of the source")).toHaveValue("staff");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectAccessible(page);

  await link(page, "Next").click();
  await expect(page).toHaveURL(/page=import&step=columns/);
  await type(column(page, "No").getByLabel("Type of entity"), "Person");
  await column(page, "Manager").getByLabel("Holds").selectOption("A link to another entity");
  await type(column(page, "Manager").getByLabel("Predicate"), "reports to");
  await expect(column(page, "Manager").getByLabel("Predicate")).toHaveValue("reports_to");
  await column(page, "Notes").getByLabel("Holds").selectOption("Left out");
  await expectAccessible(page);

  await link(page, "Next").click();
  await page.getByLabel("facts that this file lacks").selectOption("Have ended");
  await expect(page.getByLabel("The file was true on")).toHaveValue("2024-03-01");
  await expectAccessible(page);

  await link(page, "Next").click();
  await expect(page.getByRole("alert")).toContainText('Line 2, Born "03/04/1990" could have the day or the month');
  await expectNoFlag(page);
  await page.getByLabel("Dates have").selectOption("The day first");
  await expect(preview(page)).toContainText("Ben Okafor reports to Ada Lane");
  await expectAccessible(page);
  expect(await workspace.head()).toBeNull();
  await finish(page, "8 added");

  await choose(page, workspace, "staff-2024-04.csv", APRIL);
  await expect(page.getByText("are those of the last file of staff")).toBeVisible();
  await link(page, "Preview").click();
  await finish(page, /0 added0 corrected3 ended0 withdrawn5 unchanged/);
  expect(await facts(workspace, `subject: "3"`)).toEqual(
    ["3 born 1979-08-07", "3 job_title Clerk", "3 reports_to 1"].map((fact) => `${fact} 2024-04-01T00:00:00.000Z`),
  );

  await choose(page, workspace, "people in spring.csv", APRIL.replace("Job Title", "Post"));
  await page.getByLabel("Source", { exact: true }).selectOption("staff");
  await expect(page.getByText('This file has no column "Job Title".')).toBeVisible();
  await link(page, "See the columns").click();
  await expect(column(page, "Manager").getByLabel("Predicate")).toHaveValue("reports_to");
});

test("a dropped file's bad rows are named in sight on a phone, and can be skipped", async ({ page, workspace }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(workspace.path);
  await expect(page.getByText("Drop a file here")).toBeVisible();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    const text = "subject,predicate,object,valid_from\nAda,lives_in,Leeds,2019\nBen,lives_in,York,soon\n";
    transfer.items.add(new File([text], "homes.csv"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByRole("cell", { name: "Leeds" })).toBeVisible();
  for (const _ of ["columns", "options", "preview"]) {
    await expectAccessible(page);
    await link(page, "Next").click();
  }
  await expect(page.getByRole("alert")).toContainText("Line 3");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Skip the rows that cannot be read").check();
  await expect(preview(page)).toContainText("1 added");
  await expectAccessible(page);
  await finish(page, "1 refused");
  await expectEdges(page, ["Ada lives in Leeds"]);
});

test("keys and dates are given their meaning by keyboard", async ({ page, workspace }) => {
  await choose(page, workspace, "members.csv", "ticker,start,end\nQLL,2004,2019\n");
  await link(page, "Next").press("Enter");
  await expect(page.getByRole("heading", { name: "Say what each column holds" })).toBeFocused();
  await column(page, "The same in every row").getByLabel("Predicate").focus();
  for (const text of ["member_of", "harbour-40"]) {
    await page.keyboard.type(text);
    await page.keyboard.press("Tab");
  }
  await link(page, "Next").press("Enter");
  await page.getByLabel("An end date is").press("ArrowDown");
  await link(page, "Next").press("Enter");
  await finish(page, "1 added");
  expect(await facts(workspace)).toEqual(["QLL member_of harbour-40 2020"]);
});

test("one of a file's lists is chosen, and an object is split into columns", async ({ page, workspace }) => {
  const lists = { firms: [{ id: "f" }], staff: [{ id: "a", source: "agency", home: { town: "Ely", zip: "007" } }] };
  await choose(page, workspace, "api.json", JSON.stringify(lists));
  await expect(page.getByRole("alert")).toContainText("several lists");
  await expectNoFlag(page);
  await page.getByLabel("Sheet or list").selectOption("staff");
  await link(page, "Next").click();
  await button(page, "Split into its parts").click();
  await expect(column(page, "home.town")).toContainText("Ely");
  await link(page, "Preview").click();
  await finish(page, "3 added");
  expect(await facts(workspace)).toEqual(["a home_town Ely", "a home_zip 007", "a source agency"]);
});

test("Cancel stops an import that is being written", async ({ page, workspace }) => {
  test.slow();
  const rows = Array.from({ length: 1500 }, (_, number) => `e${number},rank,${number}\n`);
  const dryRuns: string[] = [];
  page.on("request", (request) => request.url().includes("dry-run") && dryRuns.push(request.url()));
  await choose(page, workspace, "ranks.csv", `subject,predicate,value\n${rows.join("")}`);
  await link(page, "Preview").click();
  await expect(preview(page)).toContainText("1,500 added", { timeout: 90_000 });
  // From within the page, so that it is pressed the moment the server says that it is writing.
  await button(page, "Cancel").evaluate((cancel: HTMLElement) => {
    const watcher = new MutationObserver(() => {
      if (!cancel.parentElement?.textContent.includes("Importing")) return;
      watcher.disconnect();
      cancel.click();
    });
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await button(page, "Import").click();
  await expect(page.getByText("The import was stopped. Nothing was written.")).toBeVisible({ timeout: 90_000 });
  expect(dryRuns, "one preview before, and one after").toHaveLength(2);
  expect(await workspace.head()).toBeNull();
});

test("a file mended on disk is asked for again, and keeps its choices", async ({ page, workspace }, info) => {
  const path = info.outputPath("pay.csv");
  writeFileSync(path, "id,pay\na,1\n");
  await page.goto(`${workspace.path}?page=import`);
  await page.getByLabel("Choose a file").setInputFiles(path);
  await link(page, "Next").click();
  await type(column(page, "pay").getByLabel("Predicate"), "salary");
  writeFileSync(path, "id,pay\na,1\nb,2\n");
  await link(page, "Preview").click();
  await expect(page.getByRole("alert")).toContainText("pay.csv has changed or moved");
  await page.getByLabel("Choose it again").setInputFiles(path);
  await finish(page, "2 added");
  expect(await facts(workspace)).toEqual(["a salary 1", "b salary 2"]);
});

test("a failed preview is tried again, and an import does no more than it showed", async ({ page, workspace }) => {
  await choose(page, workspace, "pay.csv", "id,pay\na,1\n");
  await link(page, "Options").click();
  await page.getByLabel("facts that this file lacks").selectOption("Were never so");
  await page.route("**/import?*", (route) => route.abort(), { times: 1 });
  await link(page, "Next").click();
  await expect(page.getByRole("alert")).toContainText("The server did not answer");
  await button(page, "Try again").click();
  await expect(preview(page)).toContainText("0 withdrawn");

  const { stamp } = await workspace.commit(
    `{factAssert: {subject: "b", predicate: "pay", value: 2, source: "pay.csv"}}`,
  );
  await button(page, "Import").click();
  await expect(page.getByText("The record has changed since the preview")).toBeVisible();
  expect(await workspace.head()).toBe(stamp);
  await finish(page, "1 withdrawn");
});
