import { useQuery } from '../../data/query';

/** How many enabled directions the guards have stopped, kept live. */
export function usePausedCount(): number {
  const paused = useQuery(
    'office.directions',
    { query: { state: 'paused', size: 1 } },
    { topics: ['rates'] },
  );
  return paused.data?.count ?? 0;
}
