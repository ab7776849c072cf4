import { matchPath } from 'react-router-dom';
import type { Route } from './route';
import { routes } from './routes';

/** The route that an address such as `/desk?status=received` opens. Anything outside the app opens none. */
export function routeAt(address: string): Route | undefined {
  if (!/^\/(?![/\\])/.test(address)) return undefined;
  const [pathname = ''] = address.split(/[?#]/);
  // A fixed path wins over a pattern: `/claim/success` is not a claim's uuid.
  return routes.find(({ path }) => path === pathname) ?? routes.find(({ path }) => matchPath(path, pathname));
}
