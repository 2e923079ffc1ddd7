import { expect, type Page } from "@playwright/test";
import { button, expectAccessible, expectEdges, panel, story, test, Workspace } from "./support/fixtures";

test.skip(!process.env.EXPLORER_TEST_OWN_SERVER, "A token would lock the other users of a given server out.");
test.describe.configure({ mode: "serial" });

const workspace = new Workspace();
let admin: string;
let adaLives: string | undefined;

async function createToken(name: string, role: string, scope = "") {
  const input = `{name: "${name}", role: ${role} ${scope}}`;
  const { tokenCreate } = await workspace.ask(`mutation { tokenCreate(input: ${input}) { secret token { key } } }`);
  return { secret: tokenCreate.secret as string, key: tokenCreate.token.key as string };
}

async function signIn(page: Page, token: string) {
  await page.getByLabel("Token").fill(token);
  await page.keyboard.press("Enter");
}

test.beforeAll(async () => {
  ({ adaLives } = await story(await workspace.create()));
  admin = (await createToken("root", "ADMIN", "allWorkspaces: true")).secret;
  workspace.headers.Authorization = `Bearer ${admin}`;
});

test("a reader signs in, lands in its workspace, follows it live, and is out once revoked", async ({ page }) => {
  const reader = await createToken("rita", "READER");
  await page.goto(`/?fact=${adaLives}`);
  await signIn(page, "not-a-token");
  await expect(page.getByRole("alert")).toBeVisible();
  await expectAccessible(page);
  await signIn(page, reader.secret);
  await expect(panel(page)).toContainText("since 2018");
  expect(page.url()).toContain(workspace.path);
  expect(page.url()).not.toContain(reader.secret);
  await expect(page.getByRole("button", { name: /Add a fact|Import|Correct|Retract/ })).toHaveCount(0);

  await page.getByRole("link", { name: "Changes" }).click();
  await expect(page.getByText("Live.")).toBeVisible();
  const { stamp } = await workspace.commit(`{entityUpsert: {key: "york"}}`);
  await expect(page.getByRole("heading", { name: stamp })).toBeVisible();

  await workspace.ask(`mutation { tokenRevoke(key: "${reader.key}") { userErrors { message } } }`);
  await expect(page.getByRole("alert")).toContainText("revoked");
  await expect(page.getByText("Ada Lane")).toHaveCount(0);
});

test("a proposer's edit and import wait until an admin accepts them", async ({ page }) => {
  const head = await workspace.head();
  await page.goto(`${workspace.path}?fact=${adaLives}`);
  await signIn(page, (await createToken("agent", "PROPOSER")).secret);
  await button(page, "Retract").click();
  await button(page, "Propose").click();
  await expect(page.getByText("It waits in Review")).toBeVisible();
  const buffer = Buffer.from("subject,predicate,object,valid_from\nben,lives_in,leeds,2021\n");
  await page.locator("input[type=file]").setInputFiles({ name: "homes.csv", mimeType: "text/csv", buffer });
  await page.getByRole("dialog").getByRole("button", { name: "Propose" }).click();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByText("Proposed by")).toHaveCount(2);
  await expect(page.getByRole("button", { name: /Accept|Decline/ })).toHaveCount(0);
  expect(await workspace.head()).toBe(head);

  await page.getByRole("banner").locator("summary").click();
  await button(page, "Sign out").click();
  await signIn(page, admin);
  for (const waiting of [2, 1]) {
    await expect(button(page, "Accept")).toHaveCount(waiting);
    await button(page, "Accept").first().click();
  }
  await page.getByRole("link", { name: "Changes" }).click();
  await expect(page.getByText("accepted by root")).toHaveCount(2);
  await page.getByRole("link", { name: "Graph", exact: true }).click();
  await expectEdges(page, ["Ben Okafor leads Atlas", "Ben Okafor lives in Leeds"]);

  await page.getByRole("banner").locator("summary").click();
  await page.getByRole("link", { name: "default" }).click();
  await page.getByRole("combobox", { name: "Search" }).fill("aurora");
  await expect(page.getByRole("option").first()).toContainText("Aurora");
});
