/** An edit writes what was meant, all of it, and nothing else. */
import { expect, type Page } from "@playwright/test";
import { commit, field, fill, preview, previewAndCommit } from "./support/editing";
import { button, disturb, panel, story, test } from "./support/fixtures";

const alert = (page: Page) => page.getByRole("dialog").getByRole("alert");

async function editName(page: Page) {
  await panel(page).getByText("Edit", { exact: true }).click();
  await button(page, "Name and type").click();
}

test("a typed name finds what has it, and one that two share is refused", async ({ page, workspace }) => {
  await story(workspace);
  await workspace.commit(
    `{entityUpsert: {key: "york-uk", name: "York"}} {entityUpsert: {key: "york-us", name: "York"}}`,
  );
  await page.goto(workspace.path);
  await button(page, "Add a fact").click();
  await fill(page, { Subject: "ben okafor", Predicate: "Lives in", Source: "Kickoff memo", Object: "York" });
  await expect(page.locator(".hits [role=option]")).toHaveText([/york-uk/, /york-us/]);
  await page.keyboard.press("Enter");
  await expect(alert(page)).toContainText("york-uk, york-us");
  await fill(page, { Object: "Leeds", "True from": "soon" });
  await expect(page.getByRole("dialog")).toContainText("Ben Okafor (ben)");
  await button(page, "Preview").click();
  await expect(alert(page)).toContainText("True from: “soon” is not a time");
  await fill(page, { "True from": "1 March 2025" });
  await previewAndCommit(page, "This would make 1 change");
  const { facts } = await workspace.ask(
    `{ facts(subject: "ben", predicate: "lives_in", object: "leeds", source: "memo") { nodes { validFrom } } }`,
  );
  expect(facts.nodes).toEqual([{ validFrom: "2025-03-01" }]);

  await button(page, "Add a fact").click();
  await fill(page, { Predicate: "knows", Object: "ben", Subject: "Ad" });
  await expect(page.getByRole("option", { name: "Ada Lane" })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(preview(page)).toContainText(/Entity createdAd.*AssertedAd knows Ben Okafor/);
});

test("a commit does what its preview showed, or shows a new preview", async ({ page, workspace }) => {
  await story(workspace);
  await page.goto(`${workspace.path}?entity=ada`);
  await button(page, "Add a fact").click();
  await fill(page, { Predicate: "leads", Object: "atlas", "True from": "2026-06" });
  await page.keyboard.press("Enter");
  await expect(preview(page)).toContainText("Ben Okafor leads Atlas");
  const head = await workspace.head();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(page.locator(".outcome")).toBeFocused();
  expect(await workspace.head()).toBe(head);

  const { stamp } = await workspace.commit(
    `{factAssert: {subject: "jonas", predicate: "leads", object: "atlas", validFrom: "2026-01"}}`,
  );
  await button(page, "Commit").click();
  await expect(alert(page)).toContainText("nothing was written");
  await expect(preview(page)).toContainText("jonas leads Atlas");
  expect(await workspace.head()).toBe(stamp);

  await workspace.commit(`{entityUpsert: {key: "unrelated"}}`);
  const release = await disturb(page, "hold", "Commit");
  await button(page, "Commit").click();
  await expect(button(page, "Cancel")).toBeDisabled();
  release();
  await expect(page.getByText("Recorded at")).toBeVisible();
});

test("a past name is mended alone, and another's edit of it is pointed out", async ({ page, workspace }) => {
  await story(workspace);
  await page.goto(`${workspace.path}?entity=ada&at=2023`);
  await editName(page);
  await fill(page, { Name: "Ada Byron", "Renamed on": "2024-06" });
  await previewAndCommit(page, 'renamed from "Ada Lane" to "Ada Byron" on 2024-06');

  await editName(page);
  await expect(field(page, "Name")).toHaveValue("Ada Lane");
  await workspace.commit(`{entityUpsert: {key: "ada", name: "Ada Layne", nameAt: "2023"}}`);
  await fill(page, { Name: "Ada Laine" });
  await button(page, "Preview").click();
  await expect(alert(page)).toContainText("This has changed since");
  await expect(preview(page)).toContainText('first name corrected from "Ada Layne" to "Ada Laine"');
  await commit(page);
  const { entity } = await workspace.ask(`{ entity(key: "ada") { past: name(at: "2023") name } }`);
  expect(entity).toEqual({ past: "Ada Laine", name: "Ada Byron" });
});

test("a new source keeps its date, and a quote alone is kept as evidence", async ({ page, workspace }) => {
  const { adaLives } = await story(workspace);
  await page.goto(`${workspace.path}?fact=${adaLives}`);
  await button(page, "Correct").click();
  await fill(page, { Source: "Census", "Happened (UTC)": "2021-03-21", Quote: "Ada, of Leeds" });
  await previewAndCommit(page, "Evidence changed");
  await expect(panel(page).getByRole("blockquote")).toHaveText("Ada, of Leeds");

  await panel(page).getByRole("link", { name: "Close" }).click();
  await button(page, "Add a source").click();
  await fill(page, { Title: "kickoff memo", Text: "Dear Ada" });
  await button(page, "Preview").click();
  await expect(alert(page)).toContainText("That is the source “memo”");
  await fill(page, { Title: "Letter" });
  await previewAndCommit(page, "Source created");
  expect(await workspace.ask(`{ a: source(key: "Census") { occurredAt } b: source(key: "Letter") { text } }`)).toEqual({
    a: { occurredAt: "2021-03-21T00:00:00.000Z" },
    b: { text: "Dear Ada" },
  });
});

test("a declaration can be withdrawn", async ({ page, workspace }) => {
  await story(workspace);
  await page.goto(`${workspace.path}?page=review`);
  await button(page, "Withdraw").click();
  await expect(preview(page)).toContainText(/no longer one subject for each object.*Ada Lane leads Atlas/);
  await commit(page);
  await expect(page.getByText("Nothing is declared.")).toBeVisible();
});
