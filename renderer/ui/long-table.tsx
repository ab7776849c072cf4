import { useState, type ComponentProps, type ReactNode } from 'react';
import { Pager } from './pager';
import { Table } from './table';

/** Rows that are all at hand, shown `size` at a time. */
export function LongTable<R>({
  rows,
  size,
  ...table
}: ComponentProps<typeof Table<R>> & { size: number }): ReactNode {
  const [page, setPage] = useState(1);
  return (
    <>
      <Table {...table} rows={rows.slice((page - 1) * size, page * size)} />
      <Pager count={rows.length} page={page} size={size} onChange={setPage} />
    </>
  );
}
