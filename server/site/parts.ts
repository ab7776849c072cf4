import type { RouteParts } from '../http/route';
import type { Ask } from './ask';
import type { Bundle } from './bundle';

export interface SiteParts extends Pick<RouteParts, 'service' | 'authorize' | 'prepare'> {
  ask: Ask;
  bundle: Bundle;
}
