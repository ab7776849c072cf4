import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Group } from 'react-aria-components';
import { suggestNotes } from '#shared/desk/denominations';
import { toDecimal, toMinor, type Decimal } from '#shared/money/amount';
import { formatNumber } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import type { Tone } from '../../ui/tone';
import { magnitudeOf } from '../catalogue/amount-sign';
import { Money } from '../catalogue/money';
import { DealStore } from './deal-store';
import { t } from './texts';
import styles from './deal.module.css';

interface Cash {
  currency: string;
  amount: Decimal;
}

function sumsOf({
  booked,
  current,
  figures,
  change,
}: DealStore): Partial<Record<'take' | 'give' | 'change', Cash>> {
  if (booked?.deal) {
    const [take, give] = booked.cash.map(({ currency, amount }) => ({
      currency,
      amount: magnitudeOf(amount),
    }));
    const { from, change: amount } = booked.deal;
    return { take, give, change: amount ? { currency: from.currency, amount } : undefined };
  }
  if (!current || !figures) return {};
  const { from, to } = current;
  return {
    take: { currency: from.code, amount: toDecimal(figures.give, from.scale) },
    give: { currency: to.code, amount: toDecimal(figures.get, to.scale) },
    change: change > 0n ? { currency: from.code, amount: toDecimal(change, from.scale) } : undefined,
  };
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

function Sum({
  label,
  tone,
  cash,
  children,
}: {
  label: string;
  tone: Tone;
  cash?: Cash;
  children: ReactNode;
}): ReactNode {
  return (
    <Group className={styles.sum} data-tone={cash ? tone : 'neutral'} aria-label={label}>
      <span>{label}</span>
      <output>{cash ? <Money {...cash} /> : '—'}</output>
      {children}
    </Group>
  );
}

/** "Take this, give that", for the deal being typed and, until the next one, for the deal just booked. */
export const DealSums = observer(function DealSums(): ReactNode {
  const root = useRoot();
  const deal = root.store(DealStore);
  const { take, give, change } = sumsOf(deal);
  const tendered = take && change && new Big(take.amount).plus(change.amount).toFixed();
  return (
    <>
      <Sum label={t.take} tone="success" cash={take}>
        {change && tendered && (
          <>
            <strong>
              {t.changeFrom(root.catalogue.money(tendered, change.currency))} <Money {...change} />
            </strong>
            <Notes {...change} />
          </>
        )}
      </Sum>
      <Sum label={t.handOut} tone={deal.unanswered ? 'danger' : 'info'} cash={give}>
        {give && <Notes {...give} />}
      </Sum>
    </>
  );
});
