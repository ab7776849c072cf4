import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { FAR_FROM_BASE, isNearBase } from '#shared/desk/special-rate';
import { toDecimal, type Decimal } from '#shared/money/amount';
import { rateAt } from '#shared/rates/price-list';
import type { Rate } from '#shared/rates/pricing';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { localize } from '../../i18n/language';
import { formatNumber } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { FormDialog } from '../../ui/dialog';
import { ApprovalFields, useApproval } from '../approvals/approval';
import { isZero } from '../catalogue/amount-sign';
import type { CashDirection } from './cash-directions';
import { DealStore } from './deal-store';
import { words } from './slip-texts';
import { t } from './texts';

const RATE_DECIMALS = 6;

export const SpecialRateDialog = observer(function SpecialRateDialog({
  current,
}: {
  current: CashDirection;
}): ReactNode {
  const root = useRoot();
  const deal = root.store(DealStore);
  const approval = useApproval();
  const { direction, from, to } = current;
  // The price is typed in the unit that the board shows.
  const usual = root.catalogue.spelling(direction);

  const base = useQuery(
    'desk.baseRate',
    { query: { from: from.code, to: to.code } },
    { topics: ['rates'] },
  ).data;

  /** The deal at that price, or what stands in its way: no manager is asked to approve what cannot be booked. */
  function dealAt(price: Decimal): { rate: Rate; give: Decimal; get: Decimal } | string {
    if (isZero(price)) return common.aboveZero;
    const rate = rateAt(usual, price);
    if (base && !isNearBase(rate, base)) return localize(FAR_FROM_BASE);
    const terms = deal.draft.termsAt(rate);
    const figures = terms && deal.draft.figuresAt(terms);
    if (!figures) return common.aboveZero;
    const sums = { give: toDecimal(figures.give, from.scale), get: toDecimal(figures.get, to.scale) };
    return deal.obstacleTo(figures) ?? { rate, ...sums };
  }

  const form = useForm({
    initial: { price: '', ...approval.initial },
    required: ['price'],
    validate({ price, ...credentials }) {
      const wanted = dealAt(price);
      return { price: typeof wanted === 'string' && wanted, ...approval.problemsOf(credentials) };
    },
    async submit(values) {
      const wanted = dealAt(values.price);
      if (typeof wanted === 'string') return;
      const { rate, give } = wanted;
      deal.agree({
        rate,
        approvalId: await approval.obtain(values, { kind: 'rate', from: from.code, to: to.code, rate, give }),
      });
    },
  });
  const typed = dealAt(form.values.price);
  const [preview, obstacle] = typeof typed === 'string' ? [undefined, typed] : [typed, undefined];
  const price = form.field('price', 'action.rate');
  return (
    <FormDialog title={words.specialRate} description={t.specialHint} submitLabel={t.apply} form={form}>
      <AmountField
        label={t.priceOf(`${formatNumber(usual.per)} ${usual.asset}`)}
        hint={
          preview
            ? `${root.catalogue.money(preview.give, from.code)} → ${root.catalogue.money(preview.get, to.code)}`
            : deal.draft.rate
        }
        scale={RATE_DECIMALS}
        unit={usual.quote}
        autoFocus
        {...price}
        error={price.error ?? (isZero(price.value) ? undefined : obstacle)}
      />
      <ApprovalFields approval={approval} form={form} />
    </FormDialog>
  );
});
