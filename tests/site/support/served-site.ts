import { execSync } from 'node:child_process';
import { X509Certificate, createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Office } from '../../e2e/support/office';
import { startNginx } from '../../service/support/nginx';

export const phone = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
  locale: 'ru-RU',
};

/** The demo's site behind the manual's nginx, and the system's Chromium, which trusts that one certificate. */
export async function serveSite() {
  const folder = mkdtempSync(join(tmpdir(), 'obmen-site-'));
  const office = new Office(join(folder, 'data'));
  office.flags = ['--site', '--trust-proxy', '127.0.0.1'];
  await office.start();
  const nginx = await startNginx(folder, office.url);
  const key = new X509Certificate(nginx.cert).publicKey.export({ type: 'spki', format: 'der' });
  const browser = await chromium.launch({
    executablePath:
      process.env.OBMEN_CHROMIUM ?? execSync('command -v chromium', { encoding: 'utf8' }).trim(),
    args: [`--ignore-certificate-errors-spki-list=${createHash('sha256').update(key).digest('base64')}`],
  });
  return {
    url: nginx.url,
    proxyLogs: nginx.logs,
    office,
    browser,
    async stop() {
      await browser.close();
      await Promise.all([nginx.stop(), office.stop()]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
export type ServedSite = Awaited<ReturnType<typeof serveSite>>;
