import { expect } from "@playwright/test";
import { button, expectEdges, panel, signIn, story, test } from "./support/fixtures";

test("a JWT of the issuer signs in with its name, role and workspace, and a bad one is told why", async ({
  page,
  workspace,
  issuer,
  guarded,
}) => {
  const { adaLives } = await story(workspace);
  await page.goto(`${guarded.url}/?fact=${adaLives}`);
  const refused = {
    expired: { exp: 1 },
    OIDC_AUDIENCE: { aud: "another" },
    erstwhile_role: { erstwhile_role: "guest" },
  };
  for (const [cause, claims] of Object.entries(refused)) {
    await signIn(page, issuer.token("wanda", "writer", claims));
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await signIn(page, issuer.token("wanda", "writer", { erstwhile_workspace: workspace.name }));
  await expect(panel(page)).toContainText("since 2018");
  await button(page, "Retract").click();
  await button(page, "Commit").click();
  await page.getByRole("link", { name: "Changes" }).click();
  await expect(page.getByText("by wanda")).toBeVisible();
  await expect(page.getByText("Live.")).toBeVisible();
});

test("a proposer's edit and import wait until an admin accepts them", async ({
  page,
  workspace,
  demo,
  issuer,
  guarded,
}) => {
  const { adaLives } = await story(workspace);
  const head = await workspace.head();
  await page.goto(`${guarded.url}${workspace.path}?fact=${adaLives}`);
  await signIn(page, issuer.token("agent", "proposer"));
  await button(page, "Retract").click();
  await button(page, "Propose").click();
  await expect(page.getByText("It waits in Review")).toBeVisible();
  const buffer = Buffer.from("subject,predicate,object,valid_from\nben,lives_in,leeds,2021\n");
  await page.getByRole("link", { name: "Import" }).click();
  await page.locator("input[type=file]").setInputFiles({ name: "homes.csv", mimeType: "text/csv", buffer });
  await page.getByRole("link", { name: "Preview" }).click();
  await button(page, "Propose").click();
  await expect(page).not.toHaveURL(/page=import/);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByText("Proposed by")).toHaveCount(2);
  await expect(page.getByRole("button", { name: /Accept|Decline/ })).toHaveCount(0);
  expect(await workspace.head()).toBe(head);

  await page.getByRole("banner").locator("summary").click();
  await button(page, "Sign out").click();
  await signIn(page, issuer.token("root", "admin"));
  for (const waiting of [2, 1]) {
    await expect(button(page, "Accept")).toHaveCount(waiting);
    await button(page, "Accept").first().click();
  }
  await page.getByRole("link", { name: "Changes" }).click();
  await expect(page.getByText("accepted by root")).toHaveCount(2);
  await page.getByRole("link", { name: "Graph", exact: true }).click();
  await expectEdges(page, ["Ben Okafor leads Atlas", "Ben Okafor lives in Leeds"]);

  await page.getByRole("banner").locator("summary").click();
  await page.getByRole("link", { name: demo.name }).click();
  await page.getByRole("combobox", { name: "Search" }).fill("aurora");
  await expect(page.getByRole("option").first()).toContainText("Aurora");
});

test("GraphiQL opens signed in from the explorer, and otherwise says where the token goes", async ({
  page,
  context,
  workspace,
  issuer,
  guarded,
}) => {
  await story(workspace);
  await page.goto(`${guarded.url}${workspace.path}graphql`);
  await page.getByRole("button", { name: "Execute query" }).click();
  await expect(page.getByRole("region", { name: "Result Window" })).toContainText("Open the Headers tab");

  await page.goto(guarded.url + workspace.path);
  await signIn(page, issuer.token("rita", "reader"));
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Open in GraphiQL" }).click();
  const graphiql = await opened;
  await graphiql.getByRole("button", { name: "Execute query" }).click();
  await expect(graphiql.getByRole("region", { name: "Result Window" })).toContainText("Ada Lane");
});
