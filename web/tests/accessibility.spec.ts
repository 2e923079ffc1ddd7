import { expect } from "@playwright/test";
import { expectAccessible, slider, story, test } from "./support/fixtures";

const SCREENS = {
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  phone: { colorScheme: "light", viewport: { width: 375, height: 740 } },
} as const;

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test("every page passes axe, and keeps both sliders in sight", async ({ page, workspace }) => {
      test.slow();
      const { adaLeads } = await story(workspace);
      const pages = {
        "": "Where the record changed its mind",
        "list=1&entity=ada": "derived end",
        [`page=plot&plot=leads&entity=atlas&fact=${adaLeads}`]: "Why it ended",
        "page=changes&source=memo": "What it says",
        "page=compare&fromAt=2021": "2 differences",
        "page=review": "No conflicts.",
      };
      for (const [search, landmark] of Object.entries(pages)) {
        await page.goto(`${workspace.path}?${search}`);
        await page.getByText(landmark).scrollIntoViewIfNeeded();
        await expect(page.locator("html")).toHaveAttribute("data-theme", screen.colorScheme);
        await expect(slider(page, "World time")).toBeInViewport();
        await expect(slider(page, "As we knew it")).toBeInViewport();
        await expectAccessible(page);
      }
    });
  });
}
