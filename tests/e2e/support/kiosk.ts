import type { App } from './app';

/** Waits out a wipe that `cause` sets off, and moves on to the next visitor's window. */
export async function nextVisitor(app: App, cause: () => Promise<unknown> = async () => {}) {
  const opened = app.electron.waitForEvent('window', { timeout: 60_000 });
  // The window that asks for the wipe is gone before it can answer.
  const [page] = await Promise.all([opened, cause().catch(() => {})]);
  await app.adopt(page);
  await page.getByRole('button', { name: 'Другой обмен' }).waitFor();
}
