import { Pencil, Plus, Ticket } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Promocode } from '#shared/loyalty/promocode-calls';
import { usePageParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatPercent } from '../../i18n/numbers';
import { Button, IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { office } from './office-texts';
import { PromocodeDialog } from './promocode-dialog';
import { datesOf, PromocodeBadge, usesOf } from './promocode-facts';
import { t } from './texts';

function columns(): Column<Promocode>[] {
  return [
    { title: t.promocodes.code, cell: ({ code }) => <Text mono>{code}</Text> },
    { title: common.status, cell: ({ state }) => <PromocodeBadge state={state} /> },
    { title: t.promocodes.dates, cell: datesOf },
    {
      title: t.promocodes.directions,
      cell: ({ directions }) => directions.length || t.promocodes.anyDirection,
    },
    { title: t.promocodes.value, align: 'end', cell: ({ value }) => formatPercent(value) },
    { title: t.promocodes.used, align: 'end', cell: ({ used, totalCap }) => usesOf(used, totalCap) },
    {
      title: common.actions,
      hideTitle: true,
      align: 'end',
      cell: (promocode) => (
        <IconButton
          icon={Pencil}
          size="small"
          label={office.promocodes.edit(promocode.code)}
          onPress={() => modal.open(<PromocodeDialog promocode={promocode} />)}
        />
      ),
    },
  ];
}

export default observer(function OfficePromocodesPage(): ReactNode {
  const [page] = usePageParam();
  const promocodes = useQuery('office.promocodes', { query: { page } }, { topics: ['loyalty'] });
  return (
    <Page
      title={t.promocodes.title}
      actions={
        <Button variant="primary" icon={Plus} onPress={() => modal.open(<PromocodeDialog />)}>
          {office.promocodes.add}
        </Button>
      }
    >
      <Card>
        <PagedTable
          query={promocodes}
          empty={<Empty icon={Ticket} title={t.promocodes.none} />}
          label={t.promocodes.title}
          rowKey={({ id }) => id}
          columns={columns()}
        />
      </Card>
    </Page>
  );
});
