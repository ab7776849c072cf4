import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Currency } from '#shared/rates/schemas';
import { accountKindOf } from '#shared/requisites/networks';
import type { FormState } from '../../data/form-state';
import { memoLabel } from '../../ui/field-texts';
import { RecipientMemoField, recipientMemoProblem } from '../../ui/memo-field';
import { RequisiteField, requisiteProblem } from '../../ui/requisite-field';
import { TextField } from '../../ui/text-field';
import type { PayoutValues } from './payout';
import { t } from './payout-texts';

interface Props {
  currency: Currency;
  form: Pick<FormState<PayoutValues>, 'field'>;
  autoFocus: boolean;
}

/** For a form's `validate`. */
export function payoutProblems(
  currency: Currency | undefined,
  { account, memo }: PayoutValues,
): Partial<Record<keyof PayoutValues, string | false>> {
  const kind = accountKindOf(currency);
  if (!kind) return {};
  return {
    account: requisiteProblem(kind, account),
    memo: recipientMemoProblem(kind, memo),
  };
}

/** The account that a currency is paid to, and what else its rail needs. Nothing for cash. */
export const PayoutFields = observer(function PayoutFields({ currency, form, autoFocus }: Props): ReactNode {
  const { kind } = currency;
  const requisite = accountKindOf(currency);
  if (!requisite) return null;
  return (
    <>
      <RequisiteField
        kind={requisite}
        hint={kind === 'crypto' ? t.walletHint : t.accountHint}
        autoFocus={autoFocus}
        {...form.field('account', 'payout.account')}
      />
      <RecipientMemoField kind={requisite} {...form.field('memo', 'payout.memo')} />
      {kind === 'bank' && (
        <TextField
          label={t.holder}
          autoComplete="name"
          autoCapitalize="words"
          hint={t.optional}
          maxLength={100}
          {...form.field('holder', 'payout.holder')}
        />
      )}
      {requisite === 'text' && (
        <TextField
          label={memoLabel(requisite)}
          hint={t.optional}
          maxLength={100}
          {...form.field('memo', 'payout.memo')}
        />
      )}
    </>
  );
});
