import type { Reply } from '../../data/client';
import { useQuery, type Query } from '../../data/query';

/** The checks of the office, kept live. */
export function useHealth(): Query<Reply<'office.health'>> {
  return useQuery('office.health', {}, { topics: ['health', 'feeds', 'mail', 'settings'] });
}
