import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  // The page runs several workers of its own.
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM },
    viewport: { width: 1280, height: 720 },
    // The page then trains at once and stands still. Tests of motion turn it back on.
    reducedMotion: "reduce",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
