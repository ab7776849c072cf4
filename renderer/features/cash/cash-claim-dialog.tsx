import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { toDecimal, toMinor, trimmed, type Decimal } from '#shared/money/amount';
import {
  breachOf,
  inBranch,
  nearestValid,
  quote,
  rateOf,
  termsOf,
  type Quote,
  type Side,
} from '#shared/rates/pricing';
import type { Branch, Currency } from '#shared/rates/schemas';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { FormDialog } from '../../ui/dialog';
import { Facts } from '../../ui/facts';
import { stockAt } from '../catalogue/stock';
import { ExchangeSums, PriceFacts } from '../claims/exchange-summary';
import { searchOf } from '../rates/ask';
import { describeNextTier } from '../rates/next-tier';
import { t } from './texts';

export interface Booking {
  branch: Branch;
  from: Currency;
  to: Currency;
  /** The side of the currency being bought or sold, in which the amount is typed. */
  side: Side;
}

/** Asks for the amount, checks it against what the branch has, and hands over to the checkout. */
export const CashClaimDialog = observer(function CashClaimDialog({
  branch,
  from,
  to,
  side,
}: Booking): ReactNode {
  const { catalogue, session, navigate } = useRoot();
  const pair = { from: from.code, to: to.code };
  const ownDirection = useQuery('calculator.course', session.signedIn ? { params: pair } : null, {
    topics: ['rates'],
  });
  const listed = catalogue.direction(from.code, to.code);
  const direction = listed && inBranch(ownDirection.data ?? listed, branch.id);
  const terms = direction && termsOf(direction, from, to);
  const currencies = { give: from, get: to };
  const { code, scale, asset } = currencies[side];

  const quoteOf = (amount: Decimal): Quote | undefined =>
    terms && amount ? quote(terms, side, toMinor(amount, scale)) : undefined;
  const sumOn = (which: Side, figures: Quote): Decimal =>
    trimmed(toDecimal(figures[which], currencies[which].scale));

  function problemWith(wanted: Quote | undefined): string | undefined {
    if (!terms) return t.closed;
    const available = catalogue.reserves.has(to.code)
      ? toMinor(stockAt(catalogue, to.code, branch.id), to.scale)
      : undefined;
    const breach = wanted && breachOf(terms, wanted, available);
    if (!breach) return undefined;
    const nearest = nearestValid(terms, wanted, available);
    return `${t.breach[breach]} ${nearest ? t.nearest(catalogue.money(sumOn(side, nearest), code)) : ''}`;
  }

  const form = useForm({
    initial: { amount: '' },
    required: ['amount'],
    validate: ({ amount }) => ({ amount: problemWith(quoteOf(amount)) }),
    submit: ({ amount }) => navigate(`/claim${searchOf({ ...pair, side, amount, branchId: branch.id })}`),
  });
  const figures = quoteOf(form.values.amount);

  return (
    <FormDialog
      title={t.deal[side](nameOf(currencies[side]))}
      description={[branch.name, branch.address].filter(Boolean).join(' · ')}
      submitLabel={t.book}
      form={form}
    >
      <AmountField
        label={common.amount}
        scale={scale}
        unit={asset}
        hint={direction && terms && describeNextTier(catalogue, direction, terms, figures)}
        autoFocus
        {...form.field('amount')}
      />
      <ExchangeSums
        exchange={{
          ...pair,
          give: figures ? sumOn('give', figures) : '0',
          get: figures ? sumOn('get', figures) : '0',
        }}
      />
      {direction && (
        <Facts>
          <PriceFacts exchange={{ ...direction, ...(terms && figures && rateOf(terms, figures)) }} />
        </Facts>
      )}
    </FormDialog>
  );
});
