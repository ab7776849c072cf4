import { useEffect } from 'react';
import { onLive, type Input, type Name, type Reply, type Watch } from '../../data/client';
import { useQuery, type Query } from '../../data/query';

/** A query of something that changes whenever money moves, and with these `topics`. */
export function useBooks<N extends Name>(
  name: N,
  input: Input<N> | null,
  topics: Watch['topics'] = [],
): Query<Reply<N>> {
  const query = useQuery(name, input, { topics: ['catalogue', ...topics] });
  useEffect(() => onLive(({ type }) => type === 'reserves' && query.refresh()), [query]);
  return query;
}
