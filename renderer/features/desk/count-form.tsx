import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import { useId, useRef, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import { denominationsOf } from '#shared/desk/denominations';
import type { CashCounts } from '#shared/desk/schemas';
import { toDecimal, trimmed, type Decimal } from '#shared/money/amount';
import type { Currency } from '#shared/rates/schemas';
import { useBusy } from '../../data/busy';
import { nameOf } from '../../i18n/language';
import { formatNumber } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Card } from '../../ui/card';
import { Grid, Grow, Row, Stack } from '../../ui/layout';
import { CurrencyIcon } from '../catalogue/currency-icon';
import type { CashCount } from './cash-count';
import { cashCurrencies } from './cash-directions';
import { HotButton } from './hot-button';
import { KeyHint } from './key-hint';
import { t } from './texts';
import styles from './count.module.css';

interface DenominationRowProps {
  count: CashCount;
  currency: Currency;
  value: Decimal;
  autoFocus: boolean;
}

/** Enter and the arrows go from row to row and at last to the button; Page Up and Page Down from currency to currency. */
function stepThrough(event: KeyboardEvent<HTMLElement>): void {
  const from = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || from.tagName !== 'INPUT') return;
  const by = { Enter: 1, ArrowDown: 1, ArrowUp: -1, PageDown: 1, PageUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, button')];
  const card = from.closest('section');
  const next = event.key.startsWith('Page')
    ? (by > 0 ? card?.nextElementSibling : card?.previousElementSibling)?.querySelector('input')
    : stops[stops.indexOf(from) + by];
  next?.focus();
  if (next instanceof HTMLInputElement) next.select();
}

/** The most characters that one of its notes takes to write. */
function digitsOfNotes(currency: Currency): number {
  const written = denominationsOf(currency).map((value) => formatNumber(toDecimal(value, currency.scale)));
  return Math.max(0, ...written.map(({ length }) => length));
}

const DenominationRow = observer(function DenominationRow({
  count,
  currency,
  value,
  autoFocus,
}: DenominationRowProps): ReactNode {
  const id = useId();
  const many = count.pile(currency.code, value);
  return (
    <div className={styles.pile}>
      <label htmlFor={id}>{formatNumber(value)} ×</label>
      <input
        id={id}
        aria-label={`${formatNumber(value)} ${currency.asset}`}
        inputMode="numeric"
        autoComplete="off"
        autoFocus={autoFocus}
        value={many ?? ''}
        onChange={({ target: { value: text } }) => {
          if (/^\d{0,7}$/.test(text)) count.setPile(currency.code, value, text ? Number(text) : undefined);
        }}
      />
      <span>{many ? formatNumber(new Big(value).times(many).toFixed()) : ''}</span>
    </div>
  );
});

/** Shows nothing of the books, so the count is blind. */
export const CountForm = observer(function CountForm({
  count,
  onCounted,
}: {
  count: CashCount;
  onCounted: (counts: CashCounts) => Promise<void>;
}): ReactNode {
  useBusy();
  const currencies = cashCurrencies(useRoot().catalogue);
  const frame = useRef<HTMLDivElement>(null);
  const finish = (): Promise<void> | void => {
    const unreadable = frame.current?.querySelector<HTMLElement>('[data-unreadable]');
    return unreadable ? unreadable.focus() : onCounted(count.of(currencies));
  };
  return (
    <div ref={frame} role="presentation" onKeyDown={stepThrough}>
      <Stack>
        <Grid>
          {currencies.map((currency, column) => (
            <Card
              key={currency.code}
              title={nameOf(currency)}
              actions={<CurrencyIcon currency={currency} size="small" />}
            >
              <div className={styles.piles} style={{ '--digits': digitsOfNotes(currency) } as CSSProperties}>
                {denominationsOf(currency).map((value, row) => (
                  <DenominationRow
                    key={value}
                    count={count}
                    currency={currency}
                    value={trimmed(toDecimal(value, currency.scale))}
                    autoFocus={column + row === 0}
                  />
                ))}
              </div>
              <AmountField
                label={t.total(currency.asset)}
                scale={currency.scale}
                placeholder="0"
                autoFocus={column === 0 && denominationsOf(currency).length === 0}
                value={count.total(currency.code)}
                onChange={(total) => count.setTotal(currency.code, total)}
              />
            </Card>
          ))}
        </Grid>
        <Row gap={2}>
          <KeyHint keys="Enter">{t.nextField}</KeyHint>
          <KeyHint keys="PgDn">{t.nextCurrency}</KeyHint>
          <Grow />
          <HotButton chord="Control+Enter" variant="primary" onPress={finish}>
            {t.counted}
          </HotButton>
        </Row>
      </Stack>
    </div>
  );
});
