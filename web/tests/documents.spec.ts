import { expect, type Page } from "@playwright/test";
import { button, disturb, expectAccessible, panel, signIn, story, test, type Workspace } from "./support/fixtures";

// The boat is two units of a JavaScript string, and one code point of a span.
const NEWS = "🚤 Ben moved to York in May 2024. <b>Ada</b> left Leeds in 2023.\n\nBen is paid well.";
const text = JSON.stringify;

async function drop(page: Page, files: Record<string, string>) {
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    for (const [name, content] of Object.entries(contents)) transfer.items.add(new File([content], name));
    return transfer;
  }, files);
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

async function extracted(workspace: Workspace): Promise<string> {
  const { adaLives } = await story(workspace);
  await workspace.commit(`{sourceUpsert: {key: "news", title: "News", text: ${text(NEWS)}}}`);
  const { extract } =
    await workspace.ask(`mutation { extract(reason: "Read the news", readings: {source: "news", findings: [
    {subject: "ben", predicate: "lives_in", object: "York", valid_from: "2024-05", quote: "Ben moved to York in May 2024"}
    {subject: "ben", predicate: "salary", value: 90000, quote: "Ben is paid well"}
    {ends: "${adaLives}", valid_until: "2023", quote: "<b>Ada</b> left Leeds in 2023"}
  ]}) { proposal { key } userErrors { message } } }`);
  expect(extract.userErrors).toEqual([]);
  return extract.proposal.key;
}

test("dropped documents are previewed in turn, and only what is confirmed is stored", async ({ page, workspace }) => {
  await page.goto(workspace.path);
  await expect(page.getByText("Nothing is on record yet")).toBeVisible();
  await drop(page, { "broken.pdf": "No PDF", "news.md": `# The news\n\n${NEWS}` });
  await expect(page.getByRole("alert")).toContainText("is not PDF");
  await expect(button(page, "Store")).toBeDisabled();
  await button(page, "Cancel").click();

  await expect(page.getByRole("dialog")).toContainText("94 characters");
  await expectAccessible(page);
  expect(await workspace.head()).toBeNull();
  await page.getByLabel("Happened (UTC)").fill("2024-07-12");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "The news" })).toBeVisible();
  await expect(page.getByRole("article")).toContainText("<b>Ada</b> left");
  await expect(page.getByText("happened 12 Jul 2024")).toBeVisible();

  await drop(page, { "news.md": "Other words." });
  await button(page, "Store as a new version").click();
  await expect(page.getByRole("article")).toHaveText("Other words.");
});

test("statements are reviewed beside their passages, and those accepted are marked in the text", async ({
  page,
  workspace,
}) => {
  await extracted(workspace);
  await page.goto(`${workspace.path}?page=documents`);
  await page.getByRole("link", { name: "News" }).click();
  await page.getByRole("link", { name: "Review it" }).click();
  await expect(page.locator("mark")).toHaveText([/^Ben moved.*2024$/, /^<b>Ada.*2023$/, "Ben is paid well"]);
  const pay = page.getByRole("checkbox", { name: /Ben Okafor salary 90,000.*does not spell the value/ });
  await pay.press("Space");
  await expect(page.locator("mark.active")).toHaveText("Ben is paid well");
  await button(page, "Accept 2").press("Enter");
  await expect(page.getByText("Accepted: 3 changes recorded.")).toBeVisible();
  await expect(page.getByText("Left out: 2.")).toBeVisible();

  // Quotes are marked in the text that is shown, wherever they stood when they were recorded.
  const before = await workspace.head();
  await workspace.commit(`{sourceUpsert: {key: "news", text: "At last: Ben moved to York in May 2024."}}`);
  await page.getByRole("link", { name: "news", exact: true }).click();
  await expect(page.getByText("The quote is not found in this text.")).toHaveCount(1);
  await expect(page.locator("mark")).toHaveText(["Ben moved to York in May 2024"]);
  await page.goto(`${page.url()}&asOf=${before}`);
  await expect(page.locator("mark")).toHaveText(["Ben moved to York in May 2024", "<b>Ada</b> left Leeds in 2023"]);
  await page.getByRole("link", { name: /Ben Okafor lives in York/ }).click();
  await expect(panel(page)).toContainText("Ben moved to York");
});

test("a statement unticked just before Accept is left out", async ({ page, workspace }) => {
  await page.goto(`${workspace.path}?page=proposal&proposal=${await extracted(workspace)}`);
  const accept = await page.getByRole("button", { name: /^Accept/ }).elementHandle();
  // From within the page, so that nothing is painted between the two clicks.
  await page.getByRole("checkbox", { name: /salary 90,000/ }).evaluate(async (box: HTMLElement, then) => {
    box.click();
    await Promise.resolve();
    (then as HTMLElement).click();
  }, accept);
  await expect(page.getByText("Left out: 2.")).toBeVisible();
  expect((await workspace.ask(`{ facts(predicate: "salary") { totalCount } }`)).facts.totalCount).toBe(0);
});

test("the demo's documents follow the record slider, and say when they wait", async ({ page, demo }) => {
  await page.goto(`${demo.path}?page=documents&document=handover-memo`);
  await expect(page.locator("mark").first()).toContainText("Tomás Okafor leads Project Aurora");
  const release = await disturb(page, "hold", "DocumentText");
  await page.getByLabel("As we knew it, typed").fill("2024-09-02T09:00:00Z");
  await page.keyboard.press("Enter");
  await expect(page.getByText("The dimmed answer is the previous one.")).toBeVisible();
  release();
  await expect(page.getByText("Not on record at this point")).toBeVisible();
});

test("a source with no text and thousands of facts shows them a page at a time", async ({ page, congress }) => {
  await page.goto(`${congress.path}?page=documents&document=congress`);
  await expect(page.getByText("These are the first 100 facts")).toBeVisible();
  await expect(page.getByText("This source has no text.")).toBeVisible();
  await button(page, "Show more").click();
  await expect(page.getByText("These are the first 200 facts")).toBeVisible();
});

test("a large proposal shows its facts first, by name, and all the rest on its page", async ({ page, workspace }) => {
  const people = Array.from({ length: 60 }, (_, n) => `{entityUpsert: {key: "p${n}", name: "Person ${n}"}}`);
  const ages = people.map((_, n) => `{factAssert: {subject: "p${n}", predicate: "shoe_size", value: ${n}}}`);
  await workspace.commit([...people, ...ages].join(" "), "propose: true");
  await page.goto(`${workspace.path}?page=review`);
  await expect(page.locator(".change").first()).toContainText("Person 0 shoe size 0");
  await expect(page.getByText("8 of 120 changes, 60 of them to facts")).toBeVisible();
  const mend = await disturb(page, "fail", "ProposedStatements");
  await page.getByRole("link", { name: "Open the whole proposal" }).click();
  await expect(page.getByRole("alert")).toContainText("It went wrong.");
  mend();
  await button(page, "Try again").click();
  await expect(page.getByRole("checkbox")).toHaveCount(50);
  await button(page, "Show more").first().click();
  await button(page, "None").click();
  await expect(button(page, "Accept 0")).toBeDisabled();
  await page.getByRole("checkbox", { name: /Person 59 / }).check();
  await button(page, "Accept 1").click();
  await expect(page.getByText("Accepted: 2 changes recorded.")).toBeVisible();
  expect((await workspace.ask("{ entities { nodes { key } } }")).entities.nodes).toEqual([{ key: "p59" }]);
});

test("a proposer withdraws a proposal, and sees why another was declined", async ({
  page,
  workspace,
  issuer,
  guarded,
}) => {
  await page.goto(`${guarded.url}${workspace.path}?page=documents`);
  await signIn(page, issuer.token("agent", "proposer"));
  await expect(button(page, "Add documents")).toBeVisible();
  await drop(page, { "a.txt": "One." });
  await button(page, "Propose").click();
  await button(page, "Withdraw").click();
  await expect(page.getByText("Withdrawn. Nothing was recorded.")).toBeVisible();
  await drop(page, { "b.md": "Two." });
  await button(page, "Propose").click();
  await expect(button(page, "Withdraw")).toBeVisible();
  const key = new URL(page.url()).searchParams.get("proposal");
  await workspace.ask(`mutation { proposalDecline(key: "${key}", reason: "Not ours") { __typename } }`);

  await page.getByRole("link", { name: "Review", exact: true }).click();
  await page.getByRole("link", { name: "declined 2" }).click();
  await expect(page.locator(".cards > li")).toHaveText([/BecauseNot ours.*b\.md/, /Withdrawn.*a\.txt/]);
  expect(await workspace.head()).toBeNull();
});

test.describe("on a phone, in the dark", () => {
  test.use({ colorScheme: "dark", viewport: { width: 390, height: 780 } });

  test("the review, the list and the text pass axe", async ({ page, workspace }) => {
    await page.goto(`${workspace.path}?page=proposal&proposal=${await extracted(workspace)}`);
    await button(page, "Those with no doubt").click();
    await expect(button(page, "Accept 2")).toBeInViewport();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Documents" }).click();
    await expect(page.getByText("2 sources")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Kickoff memo" }).click();
    await expect(page.locator("mark")).toHaveText("Ada will lead");
    await expectAccessible(page);
  });
});
