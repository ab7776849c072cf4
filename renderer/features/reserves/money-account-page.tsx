import { ArrowLeftRight, SlidersHorizontal, Snowflake } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ComponentType, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { Decimal } from '#shared/money/amount';
import type { MoneyAccount } from '#shared/reserves/account-calls';
import { usePageParam } from '../../data/address';
import { call } from '../../data/client';
import { nameOf } from '../../i18n/language';
import { Permitted } from '../../stores/permitted';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { CopyButton } from '../../ui/copy-button';
import { Empty } from '../../ui/empty';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { isNegative } from '../catalogue/amount-sign';
import { Money } from '../catalogue/money';
import { ExportButtons } from '../exports/export-buttons';
import { TermsDialog } from './account-dialogs';
import { shortAccount } from './account-name';
import { Room, UsedFor } from './account-state';
import { t } from './account-texts';
import { BookingDialog } from './booking-dialog';
import { t as bookings } from './booking-texts';
import { Figure, Figures } from './figures';
import { t as reserves } from './reserve-texts';
import { StatementTable } from './statement-table';
import { useBooks } from './use-books';

export interface AccountSectionProps {
  account: MoneyAccount;
}

interface TakenProps {
  label: string;
  currency: string;
  taken: MoneyAccount['today'];
  maxSum: Decimal | null;
  maxCount: number | null;
}

const Taken = observer(function Taken({ label, currency, taken, maxSum, maxCount }: TakenProps): ReactNode {
  const { catalogue } = useRoot();
  const payments = maxCount === null ? t.payments(taken.count) : t.paymentsOutOf(taken.count, maxCount);
  return (
    <Figure
      label={label}
      hint={maxSum ? `${t.outOf(catalogue.money(maxSum, currency))} · ${payments}` : payments}
    >
      <Money amount={taken.sum} currency={currency} />
    </Figure>
  );
});

const Summary = observer(function Summary({ account }: AccountSectionProps): ReactNode {
  const { catalogue } = useRoot();
  const { currency, balance, awaited } = account;
  return (
    <>
      {account.frozen && (
        <Notice tone="warning">
          {t.frozenHint} {awaited.count > 0 && t.stillAwaited(awaited.count)}
        </Notice>
      )}
      <Figures>
        <Figure label={reserves.balance} tone={isNegative(balance) ? 'danger' : undefined}>
          <Money amount={balance} currency={currency} />
        </Figure>
        <Figure label={t.room} hint={awaited.count > 0 && t.awaited(catalogue.money(awaited.sum, currency))}>
          <Room account={account} />
        </Figure>
        <Taken
          label={t.today}
          currency={currency}
          taken={account.today}
          maxSum={account.dailySum}
          maxCount={account.dailyCount}
        />
        <Taken
          label={t.thisMonth}
          currency={currency}
          taken={account.thisMonth}
          maxSum={account.monthlySum}
          maxCount={account.monthlyCount}
        />
      </Figures>
    </>
  );
});

const Entries = observer(function Entries({ account: { id, currency } }: AccountSectionProps): ReactNode {
  const [page] = usePageParam();
  const entries = useBooks('office.moneyAccountEntries', { params: { id }, query: { page } });
  return (
    <Card
      title={t.entries}
      actions={<ExportButtons of="office.exportStatement" query={{ currency, accountId: id }} />}
    >
      <StatementTable query={entries} currency={currency} />
    </Card>
  );
});

const Actions = observer(function Actions({ account }: AccountSectionProps): ReactNode {
  const { id, currency, frozen } = account;
  return (
    <Row>
      <Button icon={SlidersHorizontal} onPress={() => modal.open(<TermsDialog account={account} />)}>
        {t.terms}
      </Button>
      <Button
        icon={ArrowLeftRight}
        onPress={() => modal.open(<BookingDialog kind="transfer" currency={currency} accountId={id} />)}
      >
        {bookings.kind.transfer}
      </Button>
      <Button
        icon={Snowflake}
        onPress={() => call('office.changeDepositAccount', { params: { id }, body: { frozen: !frozen } })}
      >
        {frozen ? t.unfreeze : t.freeze}
      </Button>
    </Row>
  );
});

interface Props {
  /** From the features above this one. They stand between the figures and the entries. */
  sections: readonly ComponentType<AccountSectionProps>[];
}

export const MoneyAccountPage = observer(function MoneyAccountPage({ sections }: Props): ReactNode {
  const { id } = useParams();
  const { catalogue } = useRoot();
  const accounts = useBooks('office.moneyAccounts', {});
  const account = accounts.data?.find((one) => String(one.id) === id);
  const currency = account && catalogue.currency(account.currency);
  return (
    <Page
      title={account ? shortAccount(currency, account.account) : t.account}
      badge={
        account && (
          <>
            <CopyButton text={account.account} label={t.account} />
            <UsedFor account={account} />
          </>
        )
      }
      description={[currency && nameOf(currency), account?.holder, account?.memo].filter(Boolean).join(' · ')}
      back={{ to: '/office/money-accounts', label: t.title }}
    >
      <Async query={accounts}>
        {() =>
          account ? (
            <>
              <Permitted to="keep-books">
                <Actions account={account} />
              </Permitted>
              <Summary account={account} />
              {sections.map((Section, index) => (
                <Section key={index} account={account} />
              ))}
              <Entries account={account} />
            </>
          ) : (
            <Empty title={t.missing} />
          )
        }
      </Async>
    </Page>
  );
});
