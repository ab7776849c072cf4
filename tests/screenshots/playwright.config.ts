import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig({
  ...base,
  projects: [{ testDir: '.' }],
  globalSetup: '../e2e/support/global-setup.ts',
  timeout: 0,
});
