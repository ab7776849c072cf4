import type { ComponentProps, ReactNode } from 'react';
import { usePageParam } from '../data/address';
import type { Query } from '../data/query';
import { Async } from './async';
import { Pager } from './pager';
import { Table } from './table';

interface Props<R> extends Omit<ComponentProps<typeof Table<R>>, 'rows'> {
  query: Query<{ count: number; results: R[] }>;
  /** The size of the query's pages, unless it is the service's default. */
  size?: number;
  /** The page and its setter, for a list in a dialog or beside another, whose page is not in the address. */
  paging?: [number, (page: number) => void];
  empty?: ReactNode;
  notFound?: ReactNode;
}

/** A list that the service gives by pages, in all its states. The query takes its page from `usePageParam` or `paging`. */
export function PagedTable<R>({ query, size, paging, empty, notFound, ...table }: Props<R>): ReactNode {
  const inAddress = usePageParam();
  const [page, setPage] = paging ?? inAddress;
  return (
    <Async query={query} empty={empty} notFound={notFound}>
      {({ count, results }) => (
        <>
          <Table {...table} rows={results} />
          <Pager count={count} page={page} size={size} onChange={setPage} />
        </>
      )}
    </Async>
  );
}
