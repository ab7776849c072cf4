import { Ban, Plus, Trash2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Block, NewBlock } from '#shared/verification/calls';
import { usePageParam } from '../../data/address';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { Button, IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { FormDialog } from '../../ui/dialog';
import { Empty } from '../../ui/empty';
import { modal } from '../../ui/modal-store';
import { Moment } from '../../ui/moment';
import { PagedTable } from '../../ui/paged-table';
import { Select } from '../../ui/select';
import { type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { t } from './texts';

const kinds: Block['kind'][] = ['email', 'card', 'phone', 'iban', 'bitcoin', 'ethereum', 'tron', 'text'];

const BlockDialog = observer(function BlockDialog(): ReactNode {
  const form = useForm<NewBlock>({
    initial: { kind: 'email', value: '', reason: '' },
    required: ['value', 'reason'],
    submit: (body, send) => send('office.addBlock', { body }),
  });
  return (
    <FormDialog title={t.office.addBlock} submitLabel={common.add} form={form}>
      <Select
        label={t.office.kindLabel}
        options={kinds.map((value) => ({ value, label: t.office.kind[value] }))}
        autoFocus
        {...form.field('kind')}
      />
      <TextField label={t.office.value} maxLength={254} {...form.field('value')} />
      <TextField label={common.reason} maxLength={500} {...form.field('reason')} />
    </FormDialog>
  );
});

function askToRemove({ id, value }: Block): void {
  askToConfirm({
    title: `${t.office.removeBlock(value)}?`,
    submitLabel: common.remove,
    danger: true,
    run: () => call('office.removeBlock', { params: { id } }),
  });
}

function columns(): Column<Block>[] {
  return [
    { title: t.office.value, cell: ({ value }) => <Text mono>{value}</Text> },
    { title: t.office.kindLabel, cell: ({ kind }) => t.office.kind[kind] },
    { title: common.reason, cell: ({ reason }) => reason },
    { title: common.date, cell: ({ createdAt }) => <Moment at={createdAt} /> },
    {
      title: common.remove,
      hideTitle: true,
      align: 'end',
      cell: (block) => (
        <IconButton
          icon={Trash2}
          size="small"
          label={t.office.removeBlock(block.value)}
          onPress={() => askToRemove(block)}
        />
      ),
    },
  ];
}

export const BlockList = observer(function BlockList(): ReactNode {
  const [page] = usePageParam();
  const blocks = useQuery('office.blocks', { query: { page } }, { topics: ['verification'] });
  return (
    <Card
      title={t.office.blocks}
      description={t.office.blocksHint}
      actions={
        <Button icon={Plus} onPress={() => modal.open(<BlockDialog />)}>
          {t.office.addBlock}
        </Button>
      }
    >
      <PagedTable
        query={blocks}
        empty={<Empty icon={Ban} title={t.office.noBlocks} />}
        label={t.office.blocks}
        rowKey={({ id }) => id}
        columns={columns()}
      />
    </Card>
  );
});
