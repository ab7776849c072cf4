import { useEffect } from 'react';
import { onStale, type Input, type Name, type Reply } from '../../data/client';
import type { Query } from '../../data/query';
import { useBooks } from '../reserves/use-books';

/** A query of something that changes when money moves, a price moves or a month is closed. */
export function useReport<N extends Name>(name: N, input: Input<N>): Query<Reply<N>> {
  const query = useBooks(name, input);
  useEffect(() => onStale({ topics: ['market', 'settings'] }, query.refresh), [query]);
  return query;
}
