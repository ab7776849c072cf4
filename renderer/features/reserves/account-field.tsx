import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { MAX_SCALE, toMinor, type Decimal } from '#shared/money/amount';
import type { DeskAccount } from '#shared/reserves/account-calls';
import { coveringAccount } from '#shared/reserves/paying-account';
import type { Binding } from '../../data/form-state';
import { useRoot } from '../../stores/root';
import { Select } from '../../ui/select';
import { Text } from '../../ui/text';
import { accountName } from './account-name';
import { t } from './account-texts';
import { useBooks } from './use-books';

interface Props extends Binding<number | null> {
  label: string;
  currency: string;
  /** The account to start with. With `sending`, only if it covers the sum. */
  usual?: number | null;
  /** What is to leave the account. */
  sending?: Decimal;
  /** An account that is not on offer: the other end of a transfer. */
  except?: number | null;
}

/** Where no account covers a sum, the fullest paying one comes nearest. */
function suggested(
  accounts: DeskAccount[],
  usual: Props['usual'],
  sending: Props['sending'],
): number | undefined {
  if (!sending)
    return (accounts.find(({ id }) => id === usual) ?? accounts.find(({ frozen }) => !frozen))?.id;
  const payers = accounts.map((account) => ({ ...account, balance: toMinor(account.balance, MAX_SCALE) }));
  const fullest = payers
    .filter(({ pays, frozen }) => pays && !frozen)
    .sort((a, b) => Number(b.balance - a.balance));
  return (coveringAccount(payers, toMinor(sending, MAX_SCALE), usual) ?? fullest[0])?.id;
}

/**
 * One of the office's own accounts; it shows only where there is a choice. Once shown, the choice never changes by
 * itself, since the money may be on its way from there.
 */
export const AccountField = observer(function AccountField({
  currency: code,
  usual,
  sending,
  except,
  ...field
}: Props): ReactNode {
  const { catalogue } = useRoot();
  const currency = catalogue.currency(code);
  const all = useBooks('desk.accounts', currency?.requisite ? { params: { code } } : null).data ?? [];
  const accounts = all.filter(({ id }) => id !== except);
  const chosen =
    accounts.find(({ id }) => id === field.value) ??
    accounts.find(({ id }) => id === suggested(accounts, usual, sending)) ??
    accounts[0];
  const chosenId = chosen?.id ?? null;
  useEffect(() => {
    if (field.value !== chosenId) field.onChange(chosenId);
  }, [chosenId, field]);
  if (!chosen || all.length < 2) return null;

  const balance = catalogue.money(chosen.balance, code);
  const isShort = sending && toMinor(sending, MAX_SCALE) > toMinor(chosen.balance, MAX_SCALE);
  return (
    <Select
      {...field}
      hint={isShort ? <Text tone="warning">{t.holdsOnly(balance)}</Text> : t.holds(balance)}
      options={accounts.map((account) => ({
        value: account.id,
        label: accountName(currency, account) + (account.frozen ? ` · ${t.frozen}` : ''),
      }))}
    />
  );
});

/** The account to send a payout or a refund from. */
export const PayerField = observer(function PayerField(
  props: Omit<Props, 'label'> & { sending: Decimal },
): ReactNode {
  return <AccountField label={t.sendFrom} {...props} />;
});
