import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./chromium.ts";

export default defineConfig({
  testDir: ".",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // On two cores, since a test waits for a third of its time.
  workers: 3,
  // scripts/test --all runs these too.
  grepInvert: process.env.TWENTY48_TEST_ALL ? undefined : /@long/,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  outputDir: "../../build/test-results",
  use: { launchOptions: chromiumOptions(), viewport: { width: 480, height: 720 }, serviceWorkers: "block" },
});
