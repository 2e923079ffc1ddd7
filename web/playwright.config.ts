import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/server.ts",
  // Once a token exists the server asks everyone for one, so those tests come last.
  projects: [
    { name: "open", testIgnore: "sign-in.spec.ts" },
    { name: "with tokens", testMatch: "sign-in.spec.ts", dependencies: ["open"] },
  ],
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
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
