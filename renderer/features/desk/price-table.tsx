import { observer } from 'mobx-react-lite';
import { Fragment, type ReactNode } from 'react';
import { Group } from 'react-aria-components';
import { pairKey } from '#shared/rates/pair-key';
import type { Currency } from '#shared/rates/schemas';
import { common } from '../../i18n/common';
import { formatDigits, formatNumber } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Kbd } from '../../ui/kbd';
import { reveal } from '../../ui/reveal';
import { CurrencyIcon } from '../catalogue/currency-icon';
import { titleOf, type CashDirection } from './cash-directions';
import { DealStore } from './deal-store';
import { keyLabel, useHotkeys, type Hotkeys } from './hotkeys';
import { t } from './receipt-texts';
import styles from './price-table.module.css';

/** More signs than this, as a discount can give, do not fit a column of the smallest window at full size. */
const LONG_PRICE = 7;

const PriceButton = observer(function PriceButton({ of }: { of: CashDirection }): ReactNode {
  const root = useRoot();
  const deal = root.store(DealStore);
  const { per, price } = root.catalogue.spelling(of.direction);
  const chosen = of === deal.draft.current;
  const units = per === '1' ? '' : `× ${formatNumber(per)}`;
  return (
    <button
      type="button"
      ref={chosen ? reveal : undefined}
      tabIndex={-1}
      data-kind={of.kind}
      aria-label={`${titleOf(of)} ${formatDigits(price)} ${units}`.trim()}
      aria-pressed={chosen}
      onClick={() => deal.choose(of)}
    >
      {of.kind === 'cross' && <span>{titleOf(of)}</span>}
      <span className={styles.price}>
        {formatDigits(price)} {units && <small>{units}</small>}
      </span>
    </button>
  );
});

function foreignOf({ kind, from, to }: CashDirection): Currency {
  return kind === 'buy' ? from : to;
}

/** A row for each currency, as on the board, and under them the directions between two foreign ones. */
export const PriceTable = observer(function PriceTable(): ReactNode {
  const root = useRoot();
  const deal = root.store(DealStore);
  const hotkeys: Hotkeys = { ArrowDown: () => deal.step(1), ArrowUp: () => deal.step(-1) };
  for (const each of deal.directions) if (each.chord) hotkeys[each.chord] = () => deal.choose(each);
  useHotkeys(hotkeys);

  const againstBase = deal.directions.filter(({ kind }) => kind !== 'cross');
  const currencies = [...new Set(againstBase.map(foreignOf))];
  const isTight = againstBase.some(
    ({ direction }) => root.catalogue.spelling(direction).price.length > LONG_PRICE,
  );
  const buttons = (directions: CashDirection[]): ReactNode =>
    directions.map((each) => <PriceButton key={pairKey(each.direction)} of={each} />);
  return (
    <Group className={styles.table} aria-label={common.direction} data-tight={isTight || undefined}>
      {currencies.length > 0 && (
        <>
          <span data-kind="buy">{t.buy}</span>
          <span data-kind="sell">
            {t.sell} <Kbd>⇧</Kbd>
          </span>
        </>
      )}
      {currencies.map((currency) => {
        const directions = againstBase.filter((each) => foreignOf(each) === currency);
        const letter = directions[0]?.chord?.replace('Shift+', '');
        return (
          <Fragment key={currency.code}>
            <div className={styles.currency}>
              <CurrencyIcon currency={currency} size="small" />
              {currency.asset}
              {letter && <Kbd>{keyLabel(letter)}</Kbd>}
            </div>
            {buttons(directions)}
          </Fragment>
        );
      })}
      {buttons(deal.directions.filter(({ kind }) => kind === 'cross'))}
    </Group>
  );
});
