import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: '../../test-results/package',
  globalSetup: '../e2e/support/global-setup.ts',
  timeout: 300_000,
  expect: { timeout: 30_000 },
});
