import { ArrowLeftRight, Plus } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { MoneyAccount } from '#shared/reserves/account-calls';
import { useTextParam } from '../../data/address';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { Permitted } from '../../stores/permitted';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { Select } from '../../ui/select';
import { Table, type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { isNegative } from '../catalogue/amount-sign';
import { CurrencyIcon } from '../catalogue/currency-icon';
import { Money } from '../catalogue/money';
import { AddAccountDialog } from './account-dialogs';
import { accountPath, shortAccount } from './account-name';
import { Room, UsedFor } from './account-state';
import { t } from './account-texts';
import { BookingDialog } from './booking-dialog';
import { t as bookings } from './booking-texts';
import { t as reserves } from './reserve-texts';
import { UnassignedNotice } from './share-out';
import { useBooks } from './use-books';

const AccountCell = observer(function AccountCell({ account }: { account: MoneyAccount }): ReactNode {
  const currency = useRoot().catalogue.currency(account.currency);
  return (
    <Row nowrap>
      {currency && <CurrencyIcon currency={currency} size="small" />}
      <Captioned caption={[currency && nameOf(currency), account.holder].filter(Boolean).join(' · ')}>
        <Text nowrap>{shortAccount(currency, account.account)}</Text>
      </Captioned>
    </Row>
  );
});

function columns(markOf: Props['markOf']): Column<MoneyAccount>[] {
  return [
    { title: t.account, cell: (account) => <AccountCell account={account} /> },
    { title: t.usedFor, cell: (account) => <UsedFor account={account} /> },
    { title: t.room, align: 'end', cell: (account) => <Room account={account} /> },
    {
      title: reserves.balance,
      align: 'end',
      cell: ({ id, balance, currency }) => (
        <Captioned caption={markOf(id)}>
          <Text strong tone={isNegative(balance) ? 'danger' : undefined}>
            <Money amount={balance} currency={currency} />
          </Text>
        </Captioned>
      ),
    },
  ];
}

interface Props {
  /** From a feature above this one. It stands under an account's balance. */
  markOf: (accountId: number) => ReactNode;
}

export const MoneyAccountsPage = observer(function MoneyAccountsPage({ markOf }: Props): ReactNode {
  const { catalogue } = useRoot();
  const [code, setCode] = useTextParam('currency');
  const accounts = useBooks('office.moneyAccounts', {});
  const stocks = useBooks('office.reserves', {}).data ?? [];
  const currencies = catalogue.currencies.filter(({ requisite }) => requisite);
  const listed = currencies.filter((currency) => !code || currency.code === code);
  const accountsIn = (currency: string): MoneyAccount[] =>
    accounts.data?.filter((account) => account.currency === currency) ?? [];
  const rows = listed.flatMap((currency) => accountsIn(currency.code));
  const choices = currencies.map((currency) => ({ value: currency.code, label: nameOf(currency) }));
  return (
    <Page
      title={t.title}
      description={t.description}
      actions={
        <>
          <Permitted to="keep-books">
            <Button
              icon={ArrowLeftRight}
              onPress={() => modal.open(<BookingDialog kind="transfer" currency={code} />)}
            >
              {bookings.kind.transfer}
            </Button>
          </Permitted>
          <Permitted to="manage-office">
            <Button
              variant="primary"
              icon={Plus}
              onPress={() => modal.open(<AddAccountDialog currency={code} />)}
            >
              {t.add}
            </Button>
          </Permitted>
        </>
      }
    >
      {stocks
        .filter(({ currency }) => listed.some((one) => one.code === currency))
        .map((stock) => (
          <UnassignedNotice key={stock.currency} stock={stock} accounts={accountsIn(stock.currency)} />
        ))}
      <Card>
        <Row>
          <Select
            label={common.currency}
            hideLabel
            options={[{ value: '', label: t.everyCurrency }, ...choices]}
            value={code}
            onChange={setCode}
          />
        </Row>
        <Async query={accounts}>
          {() =>
            rows.length > 0 ? (
              <Table
                label={t.title}
                rows={rows}
                rowKey={accountPath}
                rowLink={accountPath}
                columns={columns(markOf)}
              />
            ) : (
              <Empty title={t.none}>{t.noneHint}</Empty>
            )
          }
        </Async>
      </Card>
    </Page>
  );
});
