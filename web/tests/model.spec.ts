import { expect } from "@playwright/test";
import { commit, preview } from "./support/editing";
import { button, disturb, expectAccessible, signIn, slider, story, test, Workspace } from "./support/fixtures";

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

test("an admin makes a workspace and its model from the page", async ({ page, workspace, guarded, issuer }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`${guarded.url}${workspace.path}`);
  await signIn(page, issuer.token("adam", "admin"));
  await page.locator("summary", { hasText: "workspaces and account" }).click();
  await page.getByRole("link", { name: "New workspace" }).click();
  await page.getByLabel("Name").fill(workspace.name);
  await button(page, "Create").click();
  await expect(page.getByRole("alert")).toContainText("already");
  await expectAccessible(page);
  const made = new Workspace();
  await page.getByLabel("Name").fill(made.name);
  await page.keyboard.press("Enter");
  await page.waitForURL(`**${made.path}`);

  await page.getByRole("link", { name: "Write a model" }).click();
  const editor = page.getByRole("textbox", { name: "Model" });
  await editor.fill("type Book {\n  pages: Int!\n}");
  await button(page, "Preview and apply").click();
  await expect(page.getByRole("alert")).toContainText("Line 2");
  await button(page, "Cancel").click();
  await page.reload();
  await expect(editor).toHaveValue(/pages: Int!/);
  await editor.fill("type Book { pages: Int }");
  await expectAccessible(page);
  await button(page, "Preview and apply").click();
  await expect(preview(page)).toContainText("Model applied");
  expect(await made.head()).toBeNull();
  await commit(page);

  // The table's first answer is overtaken by two commits, which the rest of the page does not wait to show.
  const [answered, committed] = [gate(), gate()];
  await page.route(/typed\/graphql/, async (route) => {
    const response = await route.fetch();
    answered.open();
    await committed.opened;
    await route.fulfill({ response });
  });
  await page.getByRole("link", { name: "Books" }).click();
  await answered.opened;
  await made.commit(`{entityUpsert: {key: "b", type: "Book"}}`);
  await expect(slider(page, "As we knew it")).toHaveValue("2");
  await made.commit(`{factAssert: {subject: "b", predicate: "pages", value: 321}}`);
  await expect(slider(page, "As we knew it")).toHaveValue("3");
  committed.open();
  await expect(page.getByRole("gridcell")).toHaveText(["b", "321"]);
});

test("a writer reads the suggested model, and cannot apply it", async ({ page, workspace, guarded, issuer }) => {
  await story(workspace);
  const mend = await disturb(page, "fail", "SuggestedModel");
  await page.goto(`${guarded.url}${workspace.path}?page=model`);
  await signIn(page, issuer.token("wanda", "writer"));
  await expect(page.getByRole("alert")).toContainText("It went wrong");
  mend();
  await button(page, "Try again").click();
  await expect(page.locator("pre")).toContainText('livesIn: City @fact(predicate: "lives_in")');
  await expect(button(page, "Preview and apply")).toHaveCount(0);
});
