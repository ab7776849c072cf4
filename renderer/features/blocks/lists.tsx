import { Files, Trash2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { BlockList } from '#shared/blocks/schemas';
import { usePageParam } from '../../data/address';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatNumber } from '../../i18n/numbers';
import { Badge } from '../../ui/badge';
import { Button, IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Empty } from '../../ui/empty';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Moment } from '../../ui/moment';
import { PagedTable } from '../../ui/paged-table';
import { ImportDialog } from './import-dialog';
import { listName } from './list-name';
import { t } from './texts';

const Actions = observer(function Actions({ list }: { list: BlockList }): ReactNode {
  const removal = t.lists.remove(listName(list));
  const askToRemove = (): void =>
    askToConfirm({
      title: `${removal}?`,
      description: t.lists.removeHint(formatNumber(list.count)),
      submitLabel: common.remove,
      danger: true,
      run: () => call('office.removeBlockList', { params: { id: list.id } }),
    });
  return (
    <Row justify="end" nowrap>
      {!list.whole && <Badge tone="warning">{t.lists.unfinished}</Badge>}
      {list.source === 'file' && (
        <Button size="small" onPress={() => modal.open(<ImportDialog name={list.name} />)}>
          {t.lists.update}
        </Button>
      )}
      <IconButton icon={Trash2} size="small" label={removal} onPress={askToRemove} />
    </Row>
  );
});

export const Lists = observer(function Lists(): ReactNode {
  const [page] = usePageParam();
  const lists = useQuery('office.blockLists', { query: { page } }, { topics: ['verification'] });
  return (
    <Card>
      <PagedTable
        query={lists}
        empty={
          <Empty icon={Files} title={t.lists.none}>
            {t.file.hint}
          </Empty>
        }
        label={t.tab.lists}
        rowKey={({ id }) => id}
        rowLink={({ id }) => `/office/blocks?list=${id}`}
        columns={[
          { title: t.lists.label, cell: listName },
          { title: t.lists.count, align: 'end', cell: ({ count }) => formatNumber(count) },
          { title: t.lists.updated, cell: ({ updatedAt }) => <Moment at={updatedAt} /> },
          { title: common.actions, hideTitle: true, align: 'end', cell: (list) => <Actions list={list} /> },
        ]}
      />
    </Card>
  );
});
