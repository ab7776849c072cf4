import { observer } from 'mobx-react-lite';
import type { CSSProperties, ReactNode } from 'react';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { formatDigits, formatNumber } from '../../i18n/numbers';
import { formatTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { isZero } from '../catalogue/amount-sign';
import OfficeTime from '../catalogue/office-time';
import { cashDirections } from '../desk/cash-directions';
import { boardRows } from './board-rows';
import { t } from './texts';
import styles from './board.module.css';

const FEW_ROWS = 4;

const Clock = observer(function Clock(): ReactNode {
  return <time>{formatTime(useRoot().clock.now)}</time>;
});

/** The service withdraws a direction whose rate is stale. With the service out of reach, none can be trusted. */
export default observer(function BoardPage(): ReactNode {
  const { state, catalogue } = useRoot();
  const office = catalogue.settings?.office;
  const directions = state.online && !catalogue.error ? cashDirections(catalogue, state.branchId) : [];
  const rows = boardRows(directions);
  const digits = Math.max(6, ...rows.flatMap(({ buy = '', sell = '' }) => [buy.length, sell.length]));
  const hasFees = directions.some(({ kind, direction }) => kind !== 'cross' && !isZero(direction.fee));
  const hasTiers = directions.some(({ direction }) => direction.tiers?.length);
  const branch = catalogue.everyBranch.find(({ id }) => id === state.branchId);
  return (
    <main
      className={styles.board}
      data-few={rows.length <= FEW_ROWS || undefined}
      style={{ '--rows': rows.length, '--digits': digits } as CSSProperties}
    >
      <OfficeTime />
      <title>{t.title}</title>
      <header>
        <h1>{office?.name}</h1>
        <Clock />
      </header>
      {rows.length === 0 ? (
        <p className={styles.stale}>{t.stale}</p>
      ) : (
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
                  {currency.asset}
                  <small data-unit={per !== '1' || undefined}>
                    {per === '1' ? nameOf(currency) : `× ${formatNumber(per)}`}
                  </small>
                </th>
                <td>{buy ? formatDigits(buy) : '—'}</td>
                <td>{sell ? formatDigits(sell) : '—'}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {office && (
        <footer>
          <span>{[t.pricesIn(office.baseCurrency), ...(hasFees ? [t.withFees] : [])].join(', ')}</span>
          {hasTiers && <span>{t.tiers}</span>}
          {branch && <span>{branch.name}</span>}
          {office.demo && <span>{t.demo}</span>}
        </footer>
      )}
    </main>
  );
});
