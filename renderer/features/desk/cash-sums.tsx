import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Group } from 'react-aria-components';
import { suggestNotes } from '#shared/desk/denominations';
import { toDecimal, toMinor, type Decimal } from '#shared/money/amount';
import { formatNumber } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import type { Tone } from '../../ui/tone';
import { isNegative, isZero, magnitudeOf } from '../catalogue/amount-sign';
import { Money } from '../catalogue/money';
import { t } from './texts';
import styles from './cash-sums.module.css';

interface Cash {
  currency: string;
  amount: Decimal;
}

/** What changes hands over the counter. */
export interface Handover {
  /** What comes into the till is positive, and what leaves it negative. */
  cash: readonly Cash[];
  tender?: (Cash & { change: Decimal }) | null;
}

const Notes = observer(function Notes({ currency: code, amount }: Cash): ReactNode {
  const currency = useRoot().catalogue.currency(code);
  if (!currency) return null;
  return (
    <ul className={styles.notes}>
      {suggestNotes(currency, toMinor(amount, currency.scale)).map(({ value, count }) => (
        <li key={value}>
          {formatNumber(toDecimal(value, currency.scale))} × <strong>{String(count)}</strong>
        </li>
      ))}
    </ul>
  );
});

interface SumsProps {
  label: string;
  tone: Tone;
  sums: readonly Cash[];
  /** What stands under each sum. */
  under?: (sum: Cash) => ReactNode;
}

export function Sums({ label, tone, sums, under }: SumsProps): ReactNode {
  return (
    <Group
      className={styles.sums}
      data-tone={sums.length > 0 ? tone : 'neutral'}
      data-several={sums.length > 1 || undefined}
      aria-label={label}
    >
      <span>{label}</span>
      {sums.length === 0 && <output>—</output>}
      {sums.map((sum) => (
        <div key={sum.currency}>
          <output>
            <Money amount={sum.amount} currency={sum.currency} />
          </output>
          {under?.(sum)}
        </div>
      ))}
    </Group>
  );
}

const Change = observer(function Change({ currency, amount, change }: Cash & { change: Decimal }): ReactNode {
  const { catalogue } = useRoot();
  if (isZero(change)) return null;
  return (
    <>
      <strong className={styles.change}>
        {t.changeFrom(catalogue.money(amount, currency))} <Money amount={change} currency={currency} />
      </strong>
      <Notes currency={currency} amount={change} />
    </>
  );
});

export const ToTake = observer(function ToTake({ cash, tender }: Handover): ReactNode {
  return (
    <Sums
      label={t.take}
      tone="success"
      sums={cash.filter(({ amount }) => !isNegative(amount))}
      under={({ currency }) => tender?.currency === currency && <Change {...tender} />}
    />
  );
});

/** `withheld`: nobody knows yet whether it was booked. */
export const ToGive = observer(function ToGive({
  cash,
  withheld,
}: Handover & { withheld?: boolean }): ReactNode {
  const sums = cash.flatMap(({ currency, amount }) =>
    isNegative(amount) ? { currency, amount: magnitudeOf(amount) } : [],
  );
  return (
    <Sums
      label={t.handOut}
      tone={withheld ? 'danger' : 'info'}
      sums={sums}
      under={(sum) => <Notes {...sum} />}
    />
  );
});
