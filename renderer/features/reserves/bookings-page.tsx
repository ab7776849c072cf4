import { ArrowLeftRight, PackagePlus, Percent, Receipt, Undo2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { MoneyAccount } from '#shared/reserves/account-calls';
import type { Booking } from '#shared/reserves/booking-calls';
import { costCategoryNames } from '#shared/reserves/cost-categories';
import { usePageParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { localize } from '../../i18n/language';
import { formatDateTime } from '../../i18n/times';
import { Permitted } from '../../stores/permitted';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Button, IconButton } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Empty } from '../../ui/empty';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import type { Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { BaseMoney } from '../catalogue/base-money';
import { Money } from '../catalogue/money';
import { ExportButtons } from '../exports/export-buttons';
import { shortAccount } from './account-name';
import { BookingDialog } from './booking-dialog';
import { t } from './booking-texts';
import { Place } from './place';
import { useBooks } from './use-books';

const kinds = [
  ['restock', PackagePlus],
  ['transfer', ArrowLeftRight],
  ['expense', Receipt],
  ['payout_fee', Percent],
] as const;

/** It names the account where its currency has several. */
const SumCell = observer(function SumCell({
  sum,
  accounts,
}: {
  sum: Booking['paid'];
  accounts: MoneyAccount[];
}): ReactNode {
  const currency = useRoot().catalogue.currency(sum.currency);
  const own = accounts.filter((account) => account.currency === sum.currency);
  const named = own.length > 1 && own.find(({ id }) => id === sum.accountId);
  return (
    <Captioned
      caption={
        <>
          <Place {...sum} />
          {named && <Text nowrap>{shortAccount(currency, named.account)}</Text>}
        </>
      }
    >
      <Money amount={sum.amount} currency={sum.currency} />
    </Captioned>
  );
});

function askToReverse({ id }: Booking): void {
  askToConfirm({
    title: t.reverse,
    description: t.reverseHint,
    submitLabel: t.reverse,
    danger: true,
    withReason: true,
    run: (reason, send) => send('office.reverseBooking', { params: { id }, body: { reason } }),
  });
}

function columns(accounts: MoneyAccount[]): Column<Booking>[] {
  return [
    {
      title: t.entry,
      cell: ({ kind, category, at, note, claimNumber }) => (
        <Captioned
          caption={[formatDateTime(at), claimNumber && common.claim(claimNumber), note]
            .filter(Boolean)
            .join(' · ')}
        >
          {t.kind[kind]}
          {kind === 'expense' && category && `: ${localize(costCategoryNames[category])}`}
        </Captioned>
      ),
    },
    { title: t.paid, cell: ({ paid }) => <SumCell sum={paid} accounts={accounts} /> },
    { title: t.got, cell: ({ got }) => got && <SumCell sum={got} accounts={accounts} /> },
    {
      title: t.cost,
      align: 'end',
      cell: ({ cost, reversedAt }) =>
        reversedAt ? <Badge>{t.reversed}</Badge> : <BaseMoney amount={cost} />,
    },
    {
      title: t.reverse,
      hideTitle: true,
      align: 'end',
      cell: (row) =>
        !row.reversedAt && (
          <Permitted to="keep-books">
            <IconButton icon={Undo2} label={t.reverse} size="small" onPress={() => askToReverse(row)} />
          </Permitted>
        ),
    },
  ];
}

export default observer(function BookingsPage(): ReactNode {
  const [page, setPage] = usePageParam();
  const bookings = useBooks('office.bookings', { query: { page } });
  const accounts = useQuery('office.moneyAccounts', {}, { topics: ['catalogue'] }).data ?? [];
  return (
    <Page
      title={t.title}
      description={t.description}
      actions={<ExportButtons of="office.exportBookings" query={{}} />}
    >
      <Permitted to="keep-books">
        <Row>
          {kinds.map(([kind, icon]) => (
            <Button
              key={kind}
              icon={icon}
              onPress={() => modal.open(<BookingDialog kind={kind} onBooked={() => setPage(1)} />)}
            >
              {t.kind[kind]}
            </Button>
          ))}
        </Row>
      </Permitted>
      <Card>
        <PagedTable
          query={bookings}
          empty={<Empty title={t.none}>{t.noneHint}</Empty>}
          label={t.title}
          rowKey={({ id }) => id}
          columns={columns(accounts)}
        />
      </Card>
    </Page>
  );
});
