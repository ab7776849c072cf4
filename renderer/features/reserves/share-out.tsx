import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import type { MoneyAccount, ShareOut } from '#shared/reserves/account-calls';
import type { Stock } from '#shared/reserves/calls';
import { useForm } from '../../data/form-state';
import { nameOf } from '../../i18n/language';
import { Permitted } from '../../stores/permitted';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Button } from '../../ui/button';
import { FormDialog } from '../../ui/dialog';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast-store';
import { isZero } from '../catalogue/amount-sign';
import { accountName } from './account-name';
import { t } from './account-texts';
import { useBooks } from './use-books';

interface Props {
  stock: Stock;
  /** Those of the stock's currency. */
  accounts: MoneyAccount[];
}

/** What each account must get to hold what was typed. An empty field changes nothing. */
function sharesOf(accounts: MoneyAccount[], typed: Record<string, Decimal>): ShareOut['shares'] {
  return accounts.map(({ id, balance }) => ({
    accountId: id,
    amount: new Big(typed[id] || balance).minus(balance).toFixed(),
  }));
}

/** It follows the books while it is open, so that money that moves meanwhile is not shared out as well. */
const ShareOutDialog = observer(function ShareOutDialog(opened: Props): ReactNode {
  const { catalogue } = useRoot();
  const stocks = useBooks('office.reserves', {}).data;
  const latest = useBooks('office.moneyAccounts', {}).data;
  const stock = stocks?.find(({ currency }) => currency === opened.stock.currency) ?? opened.stock;
  const accounts = opened.accounts.map((account) => latest?.find(({ id }) => id === account.id) ?? account);
  const currency = catalogue.currency(stock.currency);
  const form = useForm({
    initial: Object.fromEntries(accounts.map(({ id }) => [id, ''])),
    async submit(typed, send) {
      const shares = sharesOf(accounts, typed);
      await send('office.shareOut', { params: { currency: stock.currency }, body: { shares } });
      toast.success(t.sharedOut);
    },
  });
  const left = sharesOf(accounts, form.values).reduce(
    (rest, { amount }) => rest.minus(amount),
    new Big(stock.unassigned),
  );
  const said = t.staysUnassigned(catalogue.money(left.toFixed(), stock.currency));
  return (
    <FormDialog title={t.shareOut} description={t.shareOutHint} submitLabel={t.shareOut} form={form}>
      {accounts.map((account, index) => (
        <AmountField
          key={account.id}
          label={accountName(currency, account)}
          hint={t.byTheBooks(catalogue.money(account.balance, stock.currency))}
          scale={currency?.scale ?? 0}
          unit={currency?.asset}
          autoFocus={index === 0}
          {...form.field(String(account.id), `shares.${index}.amount`)}
        />
      ))}
      <Notice tone={left.eq(0) ? 'success' : left.lt(0) ? 'warning' : 'info'}>{said}</Notice>
    </FormDialog>
  );
});

/** Shows while a currency that has accounts has money in none of them. */
export const UnassignedNotice = observer(function UnassignedNotice({ stock, accounts }: Props): ReactNode {
  const { catalogue } = useRoot();
  const currency = catalogue.currency(stock.currency);
  if (!currency || accounts.length === 0 || isZero(stock.unassigned)) return null;
  return (
    <Notice
      tone="warning"
      title={t.unassigned(nameOf(currency), catalogue.money(stock.unassigned, stock.currency))}
      action={
        <Permitted to="keep-books">
          <Button
            size="small"
            onPress={() => modal.open(<ShareOutDialog stock={stock} accounts={accounts} />)}
          >
            {t.shareOut}
          </Button>
        </Permitted>
      }
    >
      {t.unassignedHint}
    </Notice>
  );
});
