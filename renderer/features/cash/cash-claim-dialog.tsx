import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import { inBranch } from '#shared/rates/pricing';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { FormDialog } from '../../ui/dialog';
import { Facts } from '../../ui/facts';
import { ExchangeSums, PriceFacts } from '../claims/exchange-summary';
import { searchOf } from '../rates/ask';
import { cashSum, typedCurrency, type Booking, type CashSum } from './cash-sum';
import { t } from './texts';

/** Asks for the amount, checks it against what the branch has, and hands over to the checkout. */
export const CashClaimDialog = observer(function CashClaimDialog(booking: Booking): ReactNode {
  const { branch, from, to, side } = booking;
  const { catalogue, session, navigate } = useRoot();
  const pair = { from: from.code, to: to.code };
  const ownDirection = useQuery('calculator.course', session.signedIn ? { params: pair } : null, {
    topics: ['rates'],
  });
  const listed = catalogue.direction(from.code, to.code);
  const direction = listed && inBranch(ownDirection.data ?? listed, branch.id);
  const currency = typedCurrency(booking);
  const sumOf = (amount: Decimal): CashSum | undefined =>
    direction && cashSum(catalogue, booking, direction, amount);

  const form = useForm({
    initial: { amount: '' },
    required: ['amount'],
    validate: ({ amount }) => ({ amount: direction ? sumOf(amount)?.obstacle : t.closed }),
    submit: ({ amount }) => navigate(`/claim${searchOf({ ...pair, side, amount, branchId: branch.id })}`),
  });
  const sum = sumOf(form.values.amount);

  return (
    <FormDialog
      title={t.deal[side](nameOf(currency))}
      description={[branch.name, branch.address].filter(Boolean).join(' · ')}
      submitLabel={t.book}
      form={form}
    >
      <AmountField
        label={common.amount}
        scale={currency.scale}
        unit={currency.asset}
        hint={sum?.nextTier}
        autoFocus
        {...form.field('amount')}
      />
      <ExchangeSums exchange={sum?.exchange ?? { ...pair, give: '0', get: '0' }} />
      {sum && (
        <Facts>
          <PriceFacts exchange={sum.exchange} />
        </Facts>
      )}
    </FormDialog>
  );
});
