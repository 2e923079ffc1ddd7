import { expect } from "@playwright/test";
import { expectAccessible, panel, signIn, story, test, Workspace } from "./support/fixtures";

test.skip(!process.env.EXPLORER_TEST_OWN_DATABASE, "A stored token would lock out the other users of a given Neo4j.");

const workspace = new Workspace();
let adaLives: string | undefined;

async function createToken(name: string, role: string, scope = "") {
  const input = `{name: "${name}", role: ${role} ${scope}}`;
  const { tokenCreate } = await workspace.ask(`mutation { tokenCreate(input: ${input}) { secret token { key } } }`);
  return { secret: tokenCreate.secret as string, key: tokenCreate.token.key as string };
}

test.beforeAll(async () => {
  ({ adaLives } = await story(await workspace.create()));
  const admin = (await createToken("root", "ADMIN", "allWorkspaces: true")).secret;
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
  await expect(page.getByRole("button", { name: /Add a fact|Correct|Retract/ })).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Import" })).toHaveCount(0);

  await page.getByRole("link", { name: "Changes" }).click();
  await expect(page.getByText("Live.")).toBeVisible();
  const { stamp } = await workspace.commit(`{entityUpsert: {key: "york"}}`);
  await expect(page.getByRole("heading", { name: stamp })).toBeVisible();

  await workspace.ask(`mutation { tokenRevoke(key: "${reader.key}") { userErrors { message } } }`);
  await expect(page.getByRole("alert")).toContainText("revoked");
  await expect(page.getByText("Ada Lane")).toHaveCount(0);
});
