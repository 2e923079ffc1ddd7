import { expect } from "@playwright/test";
import { commit, field, preview, previewAndCommit } from "./support/editing";
import { button, expectAccessible, expectEdges, panel, story, test } from "./support/fixtures";

test("an empty workspace says how to start, and takes a first fact", async ({ page, workspace }) => {
  await page.goto(workspace.path);
  await expect(page.getByRole("heading", { name: "Nothing is on record yet" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Add a fact").last().click();
  await field(page, "Subject").fill("Ada");
  await field(page, "Predicate").fill("lives_in");
  await field(page, "Object").fill("Leeds");
  await field(page, "Source").fill("letter");
  await previewAndCommit(page, "Ada lives in Leeds");
  await expectEdges(page, ["Ada lives in Leeds"]);
});

test("a preview shows what else would change, and writes nothing", async ({ page, workspace }) => {
  await story(workspace);
  const head = await workspace.head();
  await page.goto(`${workspace.path}?entity=ada`);
  await button(page, "Add a fact").click();
  await field(page, "Predicate").fill("leads");
  await field(page, "Object").fill("Atl");
  await page.getByRole("option", { name: "Atlas" }).click();
  await field(page, "True from").fill("2025-02");
  await button(page, "Preview").click();
  await expect(preview(page)).toContainText(/Succession.*Ben Okafor leads Atlas.*1 May 2023 – Feb 2025/);
  await expectAccessible(page);
  expect(await workspace.head()).toBe(head);

  await field(page, "True until").fill("2019");
  await expect(button(page, "Commit")).toHaveCount(0);
  await button(page, "Preview").click();
  await expect(page.getByRole("alert")).toContainText("2019");
  await field(page, "True until").fill("");
  await previewAndCommit(page, "Succession");
  await expectEdges(page, ["Ada Lane leads Atlas", "Ada Lane lives in Leeds"]);
});

test("end, retract and merge", async ({ page, workspace }) => {
  const { adaLives, benLeads } = await story(workspace);
  await page.goto(`${workspace.path}?fact=${adaLives}`);
  await button(page, "End").click();
  await field(page, "True until").fill("2024-02");
  await page.keyboard.press("Enter");
  await expect(preview(page)).toContainText("2018 – Feb 2024");
  await commit(page);
  await expect(panel(page)).toContainText("Its end, Feb 2024, was stated.");

  await page.goto(`${workspace.path}?fact=${benLeads}`);
  await button(page, "Retract").click();
  await expect(preview(page)).toContainText(/Succession.*Ada Lane/);
  await commit(page);
  await expectEdges(page, ["Ada Lane leads Atlas"]);

  await page.goto(`${workspace.path}?entity=ada`);
  await panel(page).getByText("Edit", { exact: true }).click();
  await button(page, "Merge").click();
  await field(page, "Into").fill("ben");
  await page.getByRole("option", { name: "Ben Okafor" }).click();
  await previewAndCommit(page, "Merged");
  await expectEdges(page, ["Ben Okafor leads Atlas"]);
});

test("a correction changes only what was edited, and loses no digit", async ({ page, workspace }) => {
  const { keys } = await workspace.commit(
    `{factAssert: {subject: "fund", predicate: "worth", value: 12345678901234567890.123456789, qualifiers: {lot: 9007199254740993}, validFrom: "2020"}}`,
  );
  await page.goto(`${workspace.path}?fact=${keys[0]}`);
  await expect(panel(page)).toContainText("12,345,678,901,234,567,890.123456789");
  await expect(panel(page)).toContainText("lot 9007199254740993");
  await button(page, "Correct").click();
  await expect(field(page, "Value")).toHaveValue("12345678901234567890.123456789");
  await field(page, "Value").fill("12345678901234567890.123456788");
  await previewAndCommit(page, "Corrected");
  const stored = await workspace.raw(`{ fact(key: "${keys[0]}") { value qualifiers validFrom } }`);
  expect(stored).toMatch(/12345678901234567890\.123456788,.*9007199254740993.*"2020"/);
});

test("a source's Happened field is in UTC, whatever the browser's zone", async ({ page, workspace }) => {
  await story(workspace);
  await page.goto(`${workspace.path}?source=memo`);
  await button(page, "Edit").click();
  await field(page, "Happened (UTC)").fill("2020-02-21 08:15");
  await previewAndCommit(page, "Source updated");
  expect((await workspace.ask(`{ source(key: "memo") { occurredAt text } }`)).source).toEqual({
    occurredAt: "2020-02-21T08:15:00.000Z",
    text: "Ada will lead Atlas.",
  });
});

test("Review accepts a suggestion, and lists a conflict as it arises", async ({ page, workspace }) => {
  const homes = [
    ["ada", "leeds", "2018"],
    ["ada", "york", "2021"],
    ["ben", "bath", "2019"],
    ["ben", "hull", "2022"],
    ["cy", "ely", "2015"],
    ["cy", "rye", "2020"],
  ];
  await workspace.commit(
    homes
      .map(
        ([who, where, from]) =>
          `{factAssert: {subject: "${who}", predicate: "lives_in", object: "${where}", validFrom: "${from}"}}`,
      )
      .join(" "),
  );
  await page.goto(`${workspace.path}?page=review`);
  await expect(page.getByRole("heading", { name: "Declare lives_in one at a time?" })).toBeVisible();
  await button(page, "Accept").click();
  await expect(preview(page)).toContainText(/ada lives in leeds.*2018 – 2021/);
  await commit(page);
  await expect(page.getByText("Nothing to suggest.")).toBeVisible();
  await workspace.commit(`{factAssert: {subject: "cy", predicate: "lives_in", object: "york", validFrom: "2020"}}`);
  await expect(page.getByRole("heading", { name: "cy has overlapping lives_in facts" })).toBeVisible();
  await expectAccessible(page);
});

test("Review shows what a proposal would change, and a writer accepts or declines it", async ({ page, workspace }) => {
  const { adaLives } = await story(workspace);
  await workspace.commit(
    `{factAssert: {subject: "ben", predicate: "lives_in", object: "leeds", validFrom: "2024", occurredAt: "2024-07-01T10:00:00+02:00"}}`,
    `propose: true, reason: "Ben moved"`,
  );
  await workspace.commit(
    `{factCorrect: {key: "${adaLives}", validFrom: "2016"}}`,
    `propose: true, reason: "Out of date"`,
  );
  const { stamp } = await workspace.commit(`{factRetract: {key: "${adaLives}"}}`);
  await page.goto(`${workspace.path}?page=review`);
  const card = (reason: string) =>
    page.getByRole("listitem").filter({ has: page.getByRole("heading", { name: reason }) });
  await expect(card("Ben moved")).toContainText("Happened (UTC)2024-07-01T08:00:00.000Z");
  await expect(card("Ben moved")).toContainText("AssertedBen Okafor lives in Leeds");
  await expect(card("Out of date")).toContainText("can only be declined");
  await expectAccessible(page);

  await card("Out of date").getByRole("button", { name: "Decline" }).click();
  await expect(card("Out of date")).toHaveCount(0);
  expect(await workspace.head()).toBe(stamp);
  await card("Ben moved").getByRole("button", { name: "Accept" }).click();
  await expect(page.getByText("None is waiting.")).toBeVisible();
  await page.getByRole("link", { name: "Graph", exact: true }).click();
  await expectEdges(page, ["Ben Okafor leads Atlas", "Ben Okafor lives in Leeds"]);
});
