import { expect, type Page } from "@playwright/test";
import { button, disturb, expectAccessible, signIn, test } from "./support/fixtures";
import { CONGRESS } from "./support/records";

const numbers = (page: Page, line: string) => page.getByRole("row", { name: line }).getByRole("cell");

test("payroll is summed in two records, and the chart moves the world slider", async ({ page, demo }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 800 });
  const period = "from=2024&until=2026&every=quarter";
  await page.goto(`${demo.path}?page=chart&where=name:contains:priya&${period}&at=2025-02&asOf=2025-03-03T14:10:12Z`);
  await page.getByLabel("Show").selectOption("Sum of salary");
  await page.getByLabel("Split by").selectOption("Nothing");
  await page.getByRole("checkbox", { name: "Second line" }).click();
  await expect(numbers(page, "Salary")).toHaveText(["64,000", "66,000"]);
  await button(page, "Second line: a commit earlier").click();
  await expect(numbers(page, "Salary")).toHaveText(["64,000", "46,000"]);
  await expectAccessible(page);

  await page.locator(".u-over").click({ position: { x: 2, y: 100 } });
  await expect(page.getByLabel("World time, typed")).toHaveValue("2024-01-01");
  await expect(numbers(page, "Salary")).toHaveText(["61,000", "61,000"]);
});

test("seats by party agree with the facts, for a reader, and wait or fail in the open", async ({
  page,
  congress,
  guarded,
  issuer,
}) => {
  const seats = async (at: string, asOf: string) => {
    const facts = `facts(object: "party:democrat", at: "${at}T00:00:00Z", asOf: "${asOf}") { totalCount }`;
    return String((await congress.ask(`{ ${facts} }`)).facts.totalCount);
  };
  const [then = ""] = CONGRESS;
  const expected = [await seats("2024-01-01", "now"), await seats("2024-01-01", then)];
  expect(expected[0]).not.toBe(expected[1]);
  await page.goto(
    `${guarded.url}${congress.path}?page=chart&by=memberOfParty&from=2021&until=2025&every=year&versus=${then}`,
  );
  await signIn(page, issuer.token("rita", "reader"));
  await expect(numbers(page, "Democrat")).toHaveText(expected);

  const release = await disturb(page, "hold", "ChartSeries");
  await page.getByRole("checkbox", { name: "Second line" }).uncheck();
  await expect(page.getByRole("figure")).toHaveCSS("opacity", "0.35");
  release();
  await expect(numbers(page, "Democrat")).toHaveText(expected.slice(0, 1));

  const mend = await disturb(page, "fail", "ChartSeries");
  await page.getByLabel("Every").selectOption("Quarter");
  await expect(page.getByRole("alert")).toContainText("It went wrong");
  await expect(page.getByRole("figure")).toHaveCount(0);
  mend();
  await button(page, "Try again").click();
  await expect(page.getByRole("figure")).toContainText("1 Oct 2024");
});
