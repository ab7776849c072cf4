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

  /** The site redraws only for its own switches, so the theme follows the system and a new language takes a reload. */
  override async prefer({ theme, language }: Parameters<App['prefer']>[0]) {
    if (theme && theme !== 'system') await this.page.emulateMedia({ colorScheme: theme });
    if (!language || language === (await this.page.locator('html').getAttribute('lang'))) return;
    await super.prefer({ language });
    await this.page.reload();
    await this.page.locator(`html[lang=${language}] h1`).waitFor();
  }

  override async stop() {
    await this.#browser?.close();
  }
}
