import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { phone, serveSite, type ServedSite } from './served-site';

export { expect };

/** `visitor` is a phone with no cookies. Its test fails if a page throws or breaks the content policy. */
export const test = base.extend<{ visitor: BrowserContext; tab: Page }, { site: ServedSite }>({
  site: [
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],
  visitor: async ({ site }, use, testInfo) => {
    const visitor = await site.browser.newContext({ ...phone, baseURL: site.url });
    const faults: string[] = [];
    visitor.on('weberror', (thrown) => faults.push(String(thrown.error().stack)));
    visitor.on('console', (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    await use(visitor);
    if (testInfo.status !== testInfo.expectedStatus)
      for (const [index, tab] of visitor.pages().entries())
        await tab.screenshot({ path: testInfo.outputPath(`failure-${index}.png`) });
    await visitor.close();
    expect(faults).toEqual([]);
  },
  tab: async ({ visitor }, use) => use(await visitor.newPage()),
});

export const button = (tab: Page, name: string | RegExp) => tab.getByRole('button', { name, exact: true });
export const heading = (tab: Page, name: string | RegExp) => tab.getByRole('heading', { name });
