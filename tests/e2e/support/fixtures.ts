import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test as base } from '@playwright/test';
import { App, type LaunchOptions } from './app';
import { openDesktop } from './desktop';
import { Office } from './office';

export { expect } from '@playwright/test';

interface Fixtures {
  /** An empty folder that is deleted after the test. */
  folder: string;
  /** A standalone demo service, for `launch({ office })` and for calls from the test itself. */
  office: Office;
  /** Starts the app on a fresh data folder. Each call gives another, independent app. */
  launch: (options?: LaunchOptions) => Promise<App>;
}

export const test = base.extend<Fixtures, { desktop: void }>({
  // Apps on one display would share its focus and clipboard, so each worker has its own.
  desktop: [
    async ({}, use) => {
      const close = await openDesktop();
      await use();
      close();
    },
    { scope: 'worker', auto: true },
  ],
  folder: async ({}, use) => {
    const folder = await mkdtemp(path.join(tmpdir(), 'obmen-e2e-'));
    await use(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  },
  office: async ({ folder }, use) => {
    const office = new Office(path.join(folder, 'office'));
    await office.start();
    await use(office);
    await office.stop();
  },
  launch: async ({ folder }, use, testInfo) => {
    const apps: App[] = [];
    await use(async (options = {}) => {
      const app = new App(path.join(folder, `app-${apps.length}`), options);
      apps.push(app);
      await app.start();
      return app;
    });
    for (const [index, app] of apps.entries()) {
      if (testInfo.status !== testInfo.expectedStatus) {
        console.error(app.pageErrors.join('\n'));
        // The window may be gone, which must not hide the test's own failure.
        await app.page.screenshot({ path: testInfo.outputPath(`failure-${index}.png`) }).catch(() => {});
      }
      await app.stop();
    }
  },
});
