import { useRoot } from '../../stores/root';

export function useBaseCurrency(): string {
  return useRoot().catalogue.settings?.office.baseCurrency ?? '';
}
