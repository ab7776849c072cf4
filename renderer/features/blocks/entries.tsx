import { Ban, SearchCheck, Trash2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Block, BlockKind, NewBlock } from '#shared/blocks/schemas';
import { usePageParam, useTextParam } from '../../data/address';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { Button, IconButton } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { FormDialog } from '../../ui/dialog';
import { Empty } from '../../ui/empty';
import { Grow, Row } from '../../ui/layout';
import { Moment } from '../../ui/moment';
import { PagedTable } from '../../ui/paged-table';
import { SearchField } from '../../ui/search-field';
import { Select } from '../../ui/select';
import type { Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { listName } from './list-name';
import { t } from './texts';

const kinds: BlockKind[] = [
  'email',
  'name',
  'document',
  'card',
  'phone',
  'iban',
  'bitcoin',
  'ethereum',
  'tron',
  'text',
];

export const EntryDialog = observer(function EntryDialog(): ReactNode {
  const form = useForm<NewBlock>({
    initial: { kind: 'email', value: '', reason: '' },
    required: ['value', 'reason'],
    submit: (body, send) => send('office.addBlock', { body }),
  });
  const { kind } = form.values;
  return (
    <FormDialog title={t.entries.add} description={t.entries.addHint} submitLabel={common.add} form={form}>
      <Select
        label={t.kindLabel}
        options={kinds.map((value) => ({ value, label: t.kind[value] }))}
        autoFocus
        {...form.field('kind')}
      />
      <TextField
        label={t.entries[kind === 'name' || kind === 'document' ? kind : 'value']}
        maxLength={254}
        {...form.field('value')}
      />
      <TextField label={common.reason} maxLength={500} {...form.field('reason')} />
    </FormDialog>
  );
});

export const EntryCell = observer(function EntryCell({ kind, value }: Omit<NewBlock, 'reason'>): ReactNode {
  return (
    <Captioned caption={t.kind[kind]}>
      <Text mono={kind !== 'name'}>{value}</Text>
    </Captioned>
  );
});

function askToRemove({ id, value, list }: Block): void {
  askToConfirm({
    title: `${t.entries.remove(value)}?`,
    description: list?.source === 'file' && t.entries.comesBack,
    submitLabel: common.remove,
    danger: true,
    run: () => call('office.removeBlock', { params: { id } }),
  });
}

function columns(): Column<Block>[] {
  return [
    {
      title: t.listed,
      cell: ({ kind, personal, value }) => <EntryCell kind={personal ?? kind} value={value} />,
    },
    {
      title: common.reason,
      cell: ({ reason, list }) => <Captioned caption={list && listName(list)}>{reason}</Captioned>,
    },
    { title: common.date, cell: ({ createdAt }) => <Moment at={createdAt} /> },
    {
      title: common.remove,
      hideTitle: true,
      align: 'end',
      cell: (block) => (
        <IconButton
          icon={Trash2}
          size="small"
          label={t.entries.remove(block.value)}
          onPress={() => askToRemove(block)}
        />
      ),
    },
  ];
}

export const Entries = observer(function Entries(): ReactNode {
  const [page] = usePageParam();
  const [search, setSearch] = useTextParam('search');
  const [list, setList] = useTextParam('list');
  const query = { page, search: search.trim() || undefined, listId: Number(list) || undefined };
  const blocks = useQuery('office.blocks', { query }, { topics: ['verification'] });
  return (
    <Card>
      <Row>
        <Grow>
          <SearchField label={t.entries.search} value={search} onChange={setSearch} />
        </Grow>
        {list && <Button onPress={() => setList('')}>{t.entries.toTyped}</Button>}
      </Row>
      <PagedTable
        query={blocks}
        empty={
          query.search ? (
            <Empty icon={SearchCheck} title={t.entries.noMatch} />
          ) : (
            <Empty icon={Ban} title={t.entries.none} />
          )
        }
        label={t.title}
        rowKey={({ id }) => id}
        columns={columns()}
      />
    </Card>
  );
});
