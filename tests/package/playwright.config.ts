import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: '../../test-results/package',
  globalSetup: '../e2e/support/global-setup.ts',
  // The tests of the packaged app keep to one worker, where they share one packaging run.
  workers: 2,
  projects: [
    { name: 'packaged', testIgnore: '{npm-install,windows}.spec.ts', workers: 1 },
    { name: 'npm', testMatch: '{npm-install,windows}.spec.ts', workers: 1 },
  ],
  timeout: 400_000,
  expect: { timeout: 30_000 },
});
