const LAST_RELOAD = 'chunk-reload';
const RELOAD_GUARD_MS = 10_000;

/**
 * A page's script may be gone after an update, and a reload fetches the new one. A second failure
 * within the guard is thrown instead, so that a broken install shows an error rather than a loop.
 */
export async function loadOrReload<T>(
  load: () => Promise<T>,
  address = (): string => window.location.href,
): Promise<T> {
  try {
    return await load();
  } catch (error) {
    // With no network, a reload would put the browser's own error page in place of the site.
    if (window.location.protocol !== 'app:' && !window.navigator.onLine)
      await new Promise((resolve) => window.addEventListener('online', resolve, { once: true }));
    const sinceReloadMs = Date.now() - Number(sessionStorage.getItem(LAST_RELOAD));
    if (Math.abs(sinceReloadMs) < RELOAD_GUARD_MS) throw error;
    sessionStorage.setItem(LAST_RELOAD, String(Date.now()));
    window.history.replaceState(null, '', address());
    window.location.reload();
    return new Promise(() => {});
  }
}
