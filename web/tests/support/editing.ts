import { expect, type Page } from "@playwright/test";
import { button } from "./fixtures";

export const field = (page: Page, name: string) => page.getByRole("dialog").getByLabel(name, { exact: true });
export const preview = (page: Page) => page.getByRole("status", { name: "Preview" });

export async function previewAndCommit(page: Page, expected: string | RegExp) {
  await button(page, "Preview").click();
  await expect(preview(page)).toContainText(expected);
  await commit(page);
}

export async function commit(page: Page) {
  await button(page, "Commit").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

export async function fill(page: Page, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
}
