import { useRoot } from '../../stores/root';

/** Turnover, thresholds and the like are written with this many decimals. */
export const BASE_SCALE = 2;

export function useBaseCurrency(): string {
  return useRoot().catalogue.settings?.office.baseCurrency ?? '';
}
