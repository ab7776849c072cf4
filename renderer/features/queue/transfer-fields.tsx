import { observer } from 'mobx-react-lite';
import { useState, type InputEvent, type ReactNode } from 'react';
import type { NewPayment } from '#shared/claims/staff-calls';
import type { Currency } from '#shared/rates/schemas';
import { accountKindOf, isOnChain } from '#shared/requisites/networks';
import { namesHash } from '#shared/requisites/transfer';
import type { FormState } from '../../data/form-state';
import { Checkbox } from '../../ui/checkbox';
import { TextField } from '../../ui/text-field';
import { AccountField, accountProblem } from '../reserves/account-field';
import { t as queue } from './texts';
import { t } from './transfer-texts';

/** Which transfer came in, and the cashier's answers to what the desk asked about it. */
export const blankTransfer = {
  reference: '',
  payer: '',
  accountId: null as number | null,
  withoutHash: false,
  confirm: false,
};
type Transfer = typeof blankTransfer;

/** For a form's `validate`. */
export function transferProblems(
  currency: Currency | undefined,
  { reference, withoutHash, accountId }: Transfer,
): Record<'reference' | 'accountId', string | false> {
  return {
    reference: isOnChain(accountKindOf(currency)) && !withoutHash && !namesHash(reference) && t.noHash,
    accountId: accountProblem(accountId),
  };
}

export function transferOf({ reference, payer, accountId, confirm }: Transfer): Omit<NewPayment, 'amount'> {
  return {
    reference: reference || undefined,
    payer: { [/\d/.test(payer) ? 'account' : 'name']: payer },
    accountId: accountId ?? undefined,
    confirm,
  };
}

function goToSumAfterPaste({ nativeEvent, currentTarget }: InputEvent<HTMLInputElement>): void {
  if (nativeEvent.inputType === 'insertFromPaste')
    currentTarget.form?.querySelector<HTMLElement>('[name="amount"]')?.focus();
}

/** The refusals of a payment as a repeat that `confirm` overrules. */
const questions = ['onAnotherAccount', 'bookedFromLine'] as const;

interface Props {
  currency: Currency | undefined;
  /** The account that the customer was told to pay to. */
  usual?: number | null;
  form: Pick<FormState<Transfer>, 'field' | 'failure'>;
  /** The sum's field, where it follows the reference. The reference then starts with the focus, and a paste moves it on. */
  children?: ReactNode;
}

export const TransferFields = observer(function TransferFields({
  currency,
  usual,
  form,
  children,
}: Props): ReactNode {
  const [reference, withoutHash, confirm] = [
    form.field('reference'),
    form.field('withoutHash'),
    form.field('confirm'),
  ];
  const asked = questions.find((name) => form.failure?.reply[name] === true);
  const [question, setQuestion] = useState(asked);
  if (asked && asked !== question) setQuestion(asked);
  // The answers were about the reference as it stood.
  const retype = (text: string): void => {
    reference.onChange(text);
    withoutHash.onChange(false);
    confirm.onChange(false);
  };
  return (
    <>
      <TextField
        label={queue.reference}
        hint={isOnChain(accountKindOf(currency)) ? t.hashHint : queue.referenceHint}
        {...reference}
        error={withoutHash.value && reference.error === t.noHash ? undefined : reference.error}
        onChange={retype}
        autoFocus={Boolean(children)}
        onInput={children ? goToSumAfterPaste : undefined}
      />
      {(withoutHash.value || reference.error === t.noHash) && (
        <Checkbox label={t.withoutHash} {...withoutHash} />
      )}
      {children}
      {currency && (
        <AccountField
          key={currency.code}
          label={t.cameTo}
          currency={currency.code}
          usual={usual}
          {...form.field('accountId')}
        />
      )}
      {currency?.kind !== 'cash' && (
        <TextField label={t.payer} hint={t.payerHint} maxLength={200} {...form.field('payer')} />
      )}
      {question && (confirm.value || asked) && (
        <Checkbox label={t[question].label} hint={t[question].hint} {...confirm} />
      )}
    </>
  );
});
