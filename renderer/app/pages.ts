import type { Pages } from '../stores/pages';
import { prefetch } from './prefetch';
import { routeAt } from './route-match';

export const pages: Pages = { accessAt: (address) => routeAt(address)?.access, prefetch };
