import { observer } from 'mobx-react-lite';
import type { Key, KeyboardEvent, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './table.module.css';

export interface Column<R> {
  title: string;
  cell: (row: R) => ReactNode;
  /** `end` for figures and buttons. */
  align?: 'end';
  /** Keeps the title for screen readers alone, as over a column of buttons. */
  hideTitle?: boolean;
}

interface Props<R> {
  /** For screen readers. */
  label: string;
  columns: readonly Column<R>[];
  rows: readonly R[];
  rowKey: (row: R) => Key;
  /** Makes each row a link, named by its first cell. The up and down arrows move between them. */
  rowLink?: (row: R) => string;
}

/** With more, a phone shows each row as a card of labelled lines. */
const COLUMNS_ON_PHONE = 3;

function stepBetweenRows(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  const row = event.currentTarget.closest('tr');
  (event.key === 'ArrowDown' ? row?.nextElementSibling : row?.previousElementSibling)
    ?.querySelector('a')
    ?.focus();
}

export const Table = observer(function Table<R>({
  label,
  columns,
  rows,
  rowKey,
  rowLink,
}: Props<R>): ReactNode {
  return (
    <div className={styles.frame}>
      <table
        className={styles.table}
        aria-label={label}
        data-stacks={columns.length > COLUMNS_ON_PHONE || undefined}
      >
        <thead>
          <tr>
            {columns.map(({ title, align, hideTitle }, index) => (
              <th key={index} scope="col" data-align={align}>
                <span className={hideTitle ? styles.hidden : undefined}>{title}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)}>
              {columns.map(({ cell, align, title, hideTitle }, index) => (
                <td key={index} data-align={align} data-title={hideTitle ? undefined : title}>
                  {rowLink && index === 0 ? (
                    <Link to={rowLink(row)} className={styles.link} onKeyDown={stepBetweenRows}>
                      {cell(row)}
                    </Link>
                  ) : (
                    cell(row)
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
});
