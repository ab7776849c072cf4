import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import type { Standing } from '#shared/payments/reconcile-calls';
import { formatDate, formatDateTime } from '../../i18n/times';
import { Permitted } from '../../stores/permitted';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { isNegative, isZero, magnitudeOf } from '../catalogue/amount-sign';
import { Money } from '../catalogue/money';
import type { AccountSectionProps } from '../reserves/money-account-page';
import { useBooks } from '../reserves/use-books';
import { BalanceDialog } from './reconcile-dialogs';
import { UnbookedCard, UnseenCard } from './reconcile-lists';
import { ReconcileMark } from './reconcile-mark';
import { t } from './reconcile-texts';

/** A watcher's look that finds no line is not announced. */
const REFRESH_MS = 15_000;

function momentOf({ day, at }: NonNullable<Standing['outside']>): string {
  return day ? formatDate(day) : formatDateTime(at);
}

/** From the books to the balance outside, step by step. */
const Steps = observer(function Steps({
  standing: { outside, comparison },
  currency,
}: {
  standing: Standing;
  currency: string;
}): ReactNode {
  const { catalogue } = useRoot();
  if (!outside) return <Text tone="neutral">{t.noBalance}</Text>;
  if (!comparison)
    return <Notice>{t.beforeBooks(catalogue.money(outside.amount, currency), momentOf(outside))}</Notice>;
  const { books, timing, unbooked, unseen, unexplained } = comparison;
  const steps = [
    { name: t.timing, amount: timing },
    { name: t.unbooked, amount: unbooked },
    { name: t.unseen, amount: new Big(unseen).neg().toFixed() },
    { name: t.unexplained, amount: unexplained },
  ];
  const rows = [
    { name: t.books, amount: books, isBalance: true },
    ...steps.filter(({ amount }) => !isZero(amount)).map((step) => ({ ...step, isBalance: false })),
    { name: t.outside[outside.source], amount: outside.amount, isBalance: true },
  ];
  const gap = catalogue.money(magnitudeOf(unexplained), currency);
  return (
    <>
      {!isZero(unexplained) && (
        <Notice tone="warning" title={isNegative(unexplained) ? t.less(gap) : t.more(gap)}>
          {outside.source === 'chain' ? t.chainCauses : t.bankCauses}
        </Notice>
      )}
      <Table
        label={t.part}
        rows={rows}
        rowKey={({ name }) => name}
        columns={[
          {
            title: t.asOf(momentOf(outside)),
            cell: ({ name, isBalance }) => <Text strong={isBalance}>{name}</Text>,
          },
          {
            title: t.balance,
            hideTitle: true,
            align: 'end',
            cell: ({ amount, isBalance }) => (
              <Text strong={isBalance}>
                <Money amount={amount} currency={currency} signed={!isBalance} />
              </Text>
            ),
          },
        ]}
      />
    </>
  );
});

export const ReconcileCard = observer(function ReconcileCard({ account }: AccountSectionProps): ReactNode {
  const query = useBooks('office.reconciliation', { params: { id: account.id } }, ['queue']);
  const isWallet = useRoot().catalogue.currency(account.currency)?.kind === 'crypto';
  useEffect(() => {
    const timer = isWallet ? setInterval(() => query.refresh(), REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [query, isWallet]);
  return (
    <Async query={query}>
      {(reconciliation) => (
        <>
          <Card
            title={t.title}
            actions={
              <>
                <ReconcileMark standing={reconciliation} />
                {reconciliation.outside?.source !== 'chain' && (
                  <Permitted to="keep-books">
                    <Button onPress={() => modal.open(<BalanceDialog account={account} />)}>{t.enter}</Button>
                  </Permitted>
                )}
              </>
            }
          >
            <Steps standing={reconciliation} currency={account.currency} />
          </Card>
          <UnseenCard reconciliation={reconciliation} currency={account.currency} />
          <UnbookedCard reconciliation={reconciliation} />
        </>
      )}
    </Async>
  );
});
