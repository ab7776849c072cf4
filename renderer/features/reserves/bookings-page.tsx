import { ArrowLeftRight, PackagePlus, Percent, Receipt, Undo2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Booking } from '#shared/reserves/booking-calls';
import { usePageParam } from '../../data/address';
import { common } from '../../i18n/common';
import { formatDateTime } from '../../i18n/times';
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
import { BaseMoney } from '../catalogue/base-money';
import { Money } from '../catalogue/money';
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

function sumCell(sum: Booking['got']): ReactNode {
  return (
    sum && (
      <Captioned caption={<Place {...sum} />}>
        <Money amount={sum.amount} currency={sum.currency} />
      </Captioned>
    )
  );
}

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

function columns(): Column<Booking>[] {
  return [
    {
      title: t.entry,
      cell: ({ kind, at, note, claimNumber }) => (
        <Captioned
          caption={[formatDateTime(at), claimNumber && common.claim(claimNumber), note]
            .filter(Boolean)
            .join(' · ')}
        >
          {t.kind[kind]}
        </Captioned>
      ),
    },
    { title: t.paid, cell: ({ paid }) => sumCell(paid) },
    { title: t.got, cell: ({ got }) => sumCell(got) },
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
          <IconButton icon={Undo2} label={t.reverse} size="small" onPress={() => askToReverse(row)} />
        ),
    },
  ];
}

export default observer(function BookingsPage(): ReactNode {
  const [page, setPage] = usePageParam();
  const bookings = useBooks('office.bookings', { query: { page } });
  return (
    <Page title={t.title} description={t.description}>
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
      <Card>
        <PagedTable
          query={bookings}
          empty={<Empty title={t.none}>{t.noneHint}</Empty>}
          label={t.title}
          rowKey={({ id }) => id}
          columns={columns()}
        />
      </Card>
    </Page>
  );
});
