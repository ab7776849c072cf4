import type { GainingChain } from '#shared/rates/direction-calls';
import { useQuery } from '../../data/query';

export function useGainingChain(): GainingChain | null | undefined {
  return useQuery('office.gainingChain', {}, { topics: ['rates', 'loyalty', 'settings'] }).data?.chain;
}
