import type { Root } from '../../stores/root';

/** The only pages that open before the office is set up. */
const FIRST_START_PATHS = ['/start', '/setup', '/login'];

/** Where to go in place of `pathname`, while no office is chosen or the chosen one is not set up. */
export function firstStartDetour({ state, catalogue }: Root, pathname: string): string | false {
  if (pathname === '/about' || !state.can.staffWork) return false;
  if (state.office === null) return pathname !== '/start' && '/start';
  const unfounded = catalogue.settings?.branches.length === 0 && catalogue.currencies.length === 0;
  return unfounded && !FIRST_START_PATHS.includes(pathname) && '/setup';
}
