import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { common } from '../../i18n/common';
import { formatTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { isZero } from '../catalogue/amount-sign';
import OfficeTime from '../catalogue/office-time';
import { cashDirections } from '../desk/cash-directions';
import { OfficeBrand } from '../look/brand';
import { BoardPrices } from './board-prices';
import { boardRows } from './board-rows';
import { t } from './texts';
import styles from './board.module.css';

const Clock = observer(function Clock(): ReactNode {
  return <time>{formatTime(useRoot().clock.now)}</time>;
});

/** The service withdraws a direction whose rate is stale. With the service out of reach, none can be trusted. */
export default observer(function BoardPage(): ReactNode {
  const { state, catalogue } = useRoot();
  const office = catalogue.settings?.office;
  const directions = state.online && !catalogue.error ? cashDirections(catalogue, state.branchId) : [];
  const rows = boardRows(directions);
  const hasFees = directions.some(({ kind, direction }) => kind !== 'cross' && !isZero(direction.fee));
  const hasTiers = directions.some(({ direction }) => direction.tiers?.length);
  const [onlyBranch] = catalogue.branches.length === 1 ? catalogue.branches : [];
  const branch = catalogue.everyBranch.find(({ id }) => id === state.branchId) ?? onlyBranch;
  return (
    <main className={styles.board}>
      <OfficeTime />
      <title>{t.title}</title>
      <header>
        <hgroup>
          <h1>{office && <OfficeBrand />}</h1>
          {branch && <p>{branch.name}</p>}
        </hgroup>
        <Clock />
      </header>
      {rows.length === 0 ? <p className={styles.stale}>{t.stale}</p> : <BoardPrices rows={rows} />}
      {office && (
        <footer>
          <span>{[t.pricesIn(office.baseCurrency), ...(hasFees ? [t.withFees] : [])].join(', ')}</span>
          {hasTiers && <span>{t.tiers}</span>}
          {office.demo && <span>{common.demo}</span>}
        </footer>
      )}
    </main>
  );
});
