import { type Browser, chromium } from '@playwright/test';
import { App } from '../e2e/support/app';

/** The site in Debian's Chromium with a touch screen, driven as the app is. */
export class Phone extends App {
  #browser?: Browser;

  override async start() {
    this.origin = this.options.office!.url;
    this.#browser = await chromium.launch({ executablePath: '/usr/bin/chromium' });
    const page = await this.#browser.newPage({
      isMobile: true,
      hasTouch: true,
      viewport: { width: 360, height: 740 },
    });
    await page.goto(this.origin);
    await this.adopt(page);
  }

  override async stop() {
    await this.#browser?.close();
  }
}
