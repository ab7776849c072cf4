import type { Locator, Page } from '@playwright/test';
import type { App } from './app';

/** Waits out a wipe that `cause` sets off, and moves on to the next visitor's window. */
export async function nextVisitor(app: App, cause: () => Promise<unknown> = async () => {}) {
  const opened = app.electron.waitForEvent('window', { timeout: 60_000 });
  // The window that asks for the wipe is gone before it can answer.
  const [page] = await Promise.all([opened, cause().catch(() => {})]);
  await app.adopt(page);
  await page.getByRole('button', { name: 'Другой обмен' }).waitFor();
}

export const patient = { args: ['--kiosk'], config: { idleSeconds: 3600 } };

export const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });
export const screen = (page: Page, name: string) => page.getByRole('dialog', { name });
export const keyboard = (page: Page) => page.getByRole('group', { name: 'Экранная клавиатура' });
export const finish = (app: App) => nextVisitor(app, () => button(app.page, 'Завершить').click());

export async function tap(page: Page, keys: Iterable<string>) {
  for (const key of keys) await button(keyboard(page), key).click();
}

/** Stands in for the printer's driver, and keeps the text of what it is given. */
export async function plugInPrinter(app: App) {
  await app.signIn('cashier');
  await app.front('/front-api/printing/configure', {
    output: 'printer',
    deviceName: 'Roll',
    paperMm: 80,
    driversPage: true,
  });
  await app.signOut();
  const printed = await app.electron.evaluateHandle(({ app: electronApp }) => {
    const texts: string[] = [];
    electronApp.on('web-contents-created', (_event, contents) => {
      contents.print = (_options, done) =>
        void contents.executeJavaScript('document.body.innerText').then((text) => {
          texts.push(text);
          done?.(true, '');
        });
    });
    return texts;
  });
  return () => printed.jsonValue();
}
