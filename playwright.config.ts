import { fileURLToPath } from 'node:url';
import { defineConfig } from '@playwright/test';

const flakyList = process.env.OBMEN_FLAKY_LIST;
const flakyReporter = fileURLToPath(new URL('tests/e2e/support/flaky-reporter.ts', import.meta.url));

export default defineConfig({
  projects: [
    { name: 'app', testDir: 'tests/e2e' },
    // The site's tests need Debian's Chromium and nginx.
    ...(process.platform === 'linux' ? [{ name: 'site', testDir: 'tests/site' }] : []),
  ],
  globalSetup: './tests/e2e/support/global-setup.ts',
  // On Linux each worker has a display and a keychain of its own. Other systems have just the real ones.
  workers: process.platform === 'linux' ? 2 : 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  retries: process.env.CI ? 1 : 0,
  reporter: flakyList ? [['list'], [flakyReporter, { file: flakyList }]] : 'list',
});
