import { Calculator, TicketCheck } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { formatDigits, formatNumber } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { boardRows, type BoardRow } from '../board/board-rows';
import { Flag } from '../board/flag';
import { t as cashTexts } from '../cash/texts';
import { cashDirections, type CashDirection } from '../desk/cash-directions';
import { OfficeBrand } from '../look/brand';
import { DemoMark } from '../settings/demo-mark';
import { LanguageSwitch } from '../settings/language-switch';
import { attend, attendOnKey } from './attend';
import { Cover } from './cover';
import { HallStore } from './hall-store';
import { ExitButton, FinishButton } from './kiosk-buttons';
import { t } from './texts';
import styles from './attract.module.css';

/** A low screen shows more than this in two tables, side by side. */
const ROWS_ON_LOW_SCREEN = 7;

interface TableProps {
  rows: BoardRow[];
  directions: CashDirection[];
}

const PriceTable = observer(function PriceTable({ rows, directions }: TableProps): ReactNode {
  const root = useRoot();
  const priceOf = (row: BoardRow, kind: 'buy' | 'sell'): ReactNode => {
    const [price, side] = [row[kind], kind === 'buy' ? 'give' : 'get'] as const;
    const open = directions.find(
      (one) => one.kind === kind && one[kind === 'buy' ? 'from' : 'to'] === row.currency,
    );
    if (!price || !open) return '—';
    return (
      <button
        type="button"
        aria-label={`${cashTexts.deal[side](nameOf(row.currency))}, ${formatDigits(price)}`}
        disabled={!root.catalogue.takesClaims}
        onClick={() => void root.store(HallStore).book({ from: open.from, to: open.to, side })}
      >
        {formatDigits(price)}
      </button>
    );
  };
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th>{common.currency}</th>
          <th>{cashTexts.weBuy}</th>
          <th>{cashTexts.weSell}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.currency.code}>
            <th scope="row">
              <div className={styles.currency}>
                <Flag asset={row.currency.asset} />
                <p>
                  {row.per !== '1' && `${formatNumber(row.per)}\u00a0`}
                  {row.currency.asset}
                  <small>{nameOf(row.currency)}</small>
                </p>
              </div>
            </th>
            <td>{priceOf(row, 'buy')}</td>
            <td>{priceOf(row, 'sell')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
});

/** The branch's buy and sell prices: what a kiosk shows while it waits, and where a cash booking starts. */
export const AttractScreen = observer(function AttractScreen({ inUse }: { inUse: boolean }): ReactNode {
  const root = useRoot();
  const { catalogue } = root;
  const hall = root.store(HallStore);
  const office = catalogue.settings?.office;
  const directions = cashDirections(catalogue, hall.branch?.id);
  const rows = boardRows(directions);
  const half = rows.length > ROWS_ON_LOW_SCREEN ? Math.ceil(rows.length / 2) : rows.length;
  const tables = [rows.slice(0, half), rows.slice(half)].filter((part) => part.length > 0);

  // Or the cover would give the focus to its first button, which changes the language.
  const screen = useRef<HTMLDivElement>(null);
  useEffect(() => screen.current?.focus(), []);

  // The kiosk idles on the home page, so any other page means that a visitor is here.
  useEffect(() => {
    if (window.location.pathname !== '/') void attend();
  }, []);

  return (
    <Cover label={t.welcome} onKey={attendOnKey}>
      <div ref={screen} className={styles.screen} tabIndex={-1}>
        <header>
          <div>
            <h1>
              {office ? <OfficeBrand /> : t.welcome} <DemoMark />
            </h1>
            <p>
              {[hall.branch?.name, rows.length > 0 && office && t.touchPrice(office.baseCurrency)]
                .filter(Boolean)
                .join(' · ')}
            </p>
          </div>
          {/* Choosing a language starts a visit, so that the choice is wiped when the visit ends. */}
          <LanguageSwitch variant="secondary" first={() => hall.showPrices()} />
          {inUse ? <FinishButton /> : <ExitButton />}
        </header>
        {catalogue.loaded && !catalogue.takesClaims && <Notice tone="neutral">{t.noClaims}</Notice>}
        <section
          className={styles.prices}
          style={{ '--rows': rows.length, '--half': half } as CSSProperties}
          aria-label={t.rates}
        >
          {catalogue.loaded && rows.length === 0 && <p>{cashTexts.noRatesHint}</p>}
          {tables.map((part, index) => (
            <PriceTable key={index} rows={part} directions={directions} />
          ))}
        </section>
        <footer>
          <Button size="large" wide icon={TicketCheck} onPress={() => hall.findTicket()}>
            {t.haveTicket}
          </Button>
          <Button variant="primary" size="large" wide icon={Calculator} onPress={() => hall.leaveFor('/')}>
            {t.begin}
          </Button>
        </footer>
      </div>
    </Cover>
  );
});
