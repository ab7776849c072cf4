import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { MAX_SCALE, toMinor, type Decimal } from '#shared/money/amount';
import type { DeskAccount } from '#shared/reserves/account-calls';
import { coveringAccount } from '#shared/reserves/paying-account';
import type { Binding } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Captioned } from '../../ui/captioned';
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

/** A field's value while it awaits a choice. Null means that the currency has no account. */
const UNCHOSEN = 0;

/** For a form's `validate`. */
export function accountProblem(accountId: number | null): string | false {
  return accountId === UNCHOSEN && common.required;
}

/**
 * Where money has already moved, only the user knows the account, so none is guessed. Where it is yet to be sent and
 * no account covers it, the fullest paying one comes nearest.
 */
function suggested(
  accounts: DeskAccount[],
  usual: Props['usual'],
  sending: Props['sending'],
): number | undefined {
  if (accounts.length === 1) return accounts[0]?.id;
  if (!sending) return usual ?? undefined;
  const payers = accounts.map((account) => ({ ...account, balance: toMinor(account.balance, MAX_SCALE) }));
  const fullest = payers
    .filter(({ pays, frozen }) => pays && !frozen)
    .sort((a, b) => Number(b.balance - a.balance));
  return (coveringAccount(payers, toMinor(sending, MAX_SCALE), usual) ?? fullest[0] ?? payers[0])?.id;
}

const Balance = observer(function Balance({
  account: { balance, frozen },
  currency,
  sending,
}: Pick<Props, 'currency' | 'sending'> & { account: DeskAccount }): ReactNode {
  const sum = useRoot().catalogue.money(balance, currency);
  if (sending && frozen) return <Text tone="warning">{t.frozenPayer}</Text>;
  const isShort = sending && toMinor(sending, MAX_SCALE) > toMinor(balance, MAX_SCALE);
  return isShort ? <Text tone="warning">{t.holdsOnly(sum)}</Text> : t.holds(sum);
});

/**
 * One of the office's own accounts; an only one is just named, and only as a payer. Once shown, the choice never
 * changes by itself, since the money may be on its way from there.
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
    accounts.find(({ id }) => id === suggested(accounts, usual, sending));
  const chosenId = chosen?.id ?? (accounts.length > 0 ? UNCHOSEN : null);
  useEffect(() => {
    if (field.value !== chosenId) field.onChange(chosenId);
  }, [chosenId, field]);
  if (chosenId === null || (all.length === 1 && !sending)) return null;

  const nameOf = (account: DeskAccount): string =>
    accountName(currency, account) + (account.frozen ? ` · ${t.frozen}` : '');
  const hint = chosen && <Balance account={chosen} currency={code} sending={sending} />;
  if (chosen && all.length === 1)
    return <Captioned caption={hint}>{`${field.label}: ${nameOf(chosen)}`}</Captioned>;
  const options = accounts.map((account) => ({ value: account.id, label: nameOf(account) }));
  return <Select {...field} hint={hint} options={options} />;
});

/** The account to send a payout or a refund from. */
export const PayerField = observer(function PayerField(
  props: Omit<Props, 'label'> & { sending: Decimal },
): ReactNode {
  return <AccountField label={t.sendFrom} {...props} />;
});
