import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/setup.ts",
  // Once a token is stored every server of that database asks for one, so those tests come last.
  projects: [
    { name: "open", testIgnore: "stored-tokens.spec.ts" },
    { name: "with stored tokens", testMatch: "stored-tokens.spec.ts" },
  ],
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    viewport: { width: 1360, height: 860 },
    // Far from UTC, so that a time shown or read in the local zone fails.
    timezoneId: "Pacific/Auckland",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath, args: ["--disable-gpu", "--disable-quic"] },
  },
});
