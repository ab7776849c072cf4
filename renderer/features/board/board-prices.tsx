import { observer } from 'mobx-react-lite';
import { useCallback, useState, type CSSProperties, type ReactNode } from 'react';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { formatDigits, formatNumber } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { boardLayout, columnsOf, type Area } from './board-layout';
import type { BoardRow } from './board-rows';
import { Flag } from './flag';
import { t } from './texts';
import styles from './board.module.css';

const PAGE_MS = 10_000;
/** A narrower column has no room for its heading. */
const MIN_DIGITS = 5;

const priceText = (price: string | undefined): string => (price ? formatDigits(price) : '—');

const Column = observer(function Column({ rows }: { rows: BoardRow[] }): ReactNode {
  return (
    <table aria-label={t.title}>
      <thead>
        <tr>
          <th scope="col" aria-label={common.currency} />
          <th scope="col">{t.buy}</th>
          <th scope="col">{t.sell}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ currency, per, buy, sell }) => (
          <tr key={currency.code}>
            <th scope="row">
              <Flag asset={currency.asset} />
              <b>{currency.asset}</b>{' '}
              {per === '1' ? <small>{nameOf(currency)}</small> : <mark>× {formatNumber(per)}</mark>}
            </th>
            <td>{priceText(buy)}</td>
            <td>{priceText(sell)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
});

const Pages = observer(function Pages({ rows, area }: { rows: BoardRow[]; area: Area }): ReactNode {
  const { clock } = useRoot();
  const digits = Math.max(
    MIN_DIGITS,
    ...rows.flatMap(({ buy, sell }) => [buy, sell].map((price) => priceText(price).length)),
  );
  const unit = Math.max(...rows.map(({ per }) => formatNumber(per).length));
  const layout = boardLayout(rows.length, { price: digits, unit }, area);
  const { pages, fontSize, rowsInColumn, stacked } = layout;
  const page = pages > 1 ? Math.floor(clock.now / PAGE_MS) % pages : 0;
  return (
    <>
      <div
        className={styles.columns}
        data-stacked={stacked || undefined}
        style={{ fontSize, '--rows': rowsInColumn, '--digits': digits } as CSSProperties}
      >
        {columnsOf(rows, layout, page).map((column, index) => (
          <Column key={index} rows={column} />
        ))}
      </div>
      {pages > 1 && <p className={styles.page}>{t.page(page + 1, pages)}</p>}
    </>
  );
});

/** Fills the room that the header and the footer leave. */
export function BoardPrices({ rows }: { rows: BoardRow[] }): ReactNode {
  const [area, setArea] = useState<Area>();
  const measure = useCallback((element: HTMLDivElement) => {
    const watcher = new ResizeObserver(() =>
      setArea({ width: element.clientWidth, height: element.clientHeight }),
    );
    watcher.observe(element);
    return () => watcher.disconnect();
  }, []);
  return (
    <div ref={measure} className={styles.prices}>
      {area && <Pages rows={rows} area={area} />}
    </div>
  );
}
