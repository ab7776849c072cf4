import { cookieNames } from '#shared/site/cookies';
import type { Store } from '#shared/visit/store';

/** Read afresh each time, since another tab may have written it. */
export function stored<T>(storage: Storage, key: string, initial: T): Store<T> {
  return {
    get: () => (JSON.parse(storage.getItem(key) ?? 'null') as T | null) ?? initial,
    set: (value) => storage.setItem(key, JSON.stringify(value)),
  };
}

export function readCookie(name: string): string | null {
  return new URLSearchParams(document.cookie.replaceAll('; ', '&')).get(name);
}

export const redirectCookie: Store<string | null> = {
  get: () => readCookie(cookieNames.redirect),
  set(path) {
    const secure = window.location.protocol === 'https:' ? '; Secure' : '';
    const value = path === null ? '; Max-Age=0' : encodeURIComponent(path);
    document.cookie = `${cookieNames.redirect}=${value}; Path=/; SameSite=Lax${secure}`;
  },
};
