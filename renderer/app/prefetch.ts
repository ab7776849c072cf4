import pLimit from 'p-limit';
import type { Route } from './route';
import { routeAt } from './route-match';

const MAX_AT_ONCE = 5;

interface Connection {
  saveData?: boolean;
  effectiveType?: string;
}

function isSlowNetwork(): boolean {
  const { connection } = navigator as { connection?: Connection };
  return Boolean(connection?.saveData || connection?.effectiveType?.endsWith('2g'));
}

const limit = pLimit(MAX_AT_ONCE);
const asked = new WeakSet<Pick<Route, 'page'>>();

export function prefetchRoute(route: Pick<Route, 'page'>): void {
  if (asked.has(route) || isSlowNetwork()) return;
  asked.add(route);
  // A failure matters only if the page is opened, and is dealt with then.
  limit(route.page).catch(() => asked.delete(route));
}

/** Loads the script of a page that the person is likely to open next. */
export function prefetch(path: string): void {
  const route = routeAt(path);
  if (route) prefetchRoute(route);
}

export function prefetchPointedLinks(): void {
  const onPoint = ({ target }: Event): void => {
    const path = target instanceof Element && target.closest('a')?.getAttribute('href');
    if (path) prefetch(path);
  };
  document.addEventListener('pointerover', onPoint);
  document.addEventListener('focusin', onPoint);
}
