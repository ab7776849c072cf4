import { Pencil, Plus, Trash2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { BranchInput, OfficeBranch } from '#shared/catalogue/branch-calls';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { Button, IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { FormDialog } from '../../ui/dialog';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Table, type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { ArchiveButton, ArchivedBadge } from './archive-button';
import { blankBranch, BranchFields } from './branch-fields';
import { t } from './branch-texts';

const BranchDialog = observer(function BranchDialog({ branch }: { branch?: OfficeBranch }): ReactNode {
  const { form } = useEditForm({
    record: branch,
    valuesOf: (shown: OfficeBranch | undefined): BranchInput => shown ?? blankBranch(),
    required: ['name', 'address'],
    async save(values, shown) {
      await (shown
        ? call('office.changeBranch', { params: { id: shown.id }, body: { ...values, shown } })
        : call('office.addBranch', { body: values }));
    },
  });
  return (
    <FormDialog
      title={branch?.name ?? t.addBranch}
      submitLabel={branch ? common.save : common.add}
      form={form}
    >
      <BranchFields autoFocus field={(name) => form.field(name)} />
    </FormDialog>
  );
});

interface TillProps {
  title: string;
  name: string;
  save: (body: { name: string }) => unknown;
}

const TillDialog = observer(function TillDialog({ title, name, save }: TillProps): ReactNode {
  const form = useForm({ initial: { name }, required: ['name'], submit: save });
  return (
    <FormDialog title={title} submitLabel={common.save} form={form}>
      <TextField label={t.tillName} maxLength={100} autoFocus {...form.field('name')} />
    </FormDialog>
  );
});

function removeButton(
  what: 'office.removeBranch' | 'office.removeTill',
  { id, name }: { id: number; name: string },
): ReactNode {
  const ask = (): void =>
    askToConfirm({
      title: `${t.remove(name)}?`,
      submitLabel: common.remove,
      danger: true,
      run: () => call(what, { params: { id } }),
    });
  return <IconButton icon={Trash2} label={t.remove(name)} size="small" onPress={ask} />;
}

function tillColumns(): Column<OfficeBranch['tills'][number]>[] {
  return [
    { title: t.till, cell: ({ name }) => name },
    {
      title: t.shift,
      cell: ({ cashier, archived }) =>
        archived ? (
          <ArchivedBadge />
        ) : cashier ? (
          <Row>
            <Badge tone="success">{t.open}</Badge> {cashier}
          </Row>
        ) : (
          <Text tone="neutral">{t.closed}</Text>
        ),
    },
    {
      title: common.edit,
      hideTitle: true,
      align: 'end',
      cell: ({ id, name, inUse, archived }) => (
        <Row gap={0} justify="end">
          {inUse || archived ? (
            <ArchiveButton
              compact
              name={name}
              archived={archived}
              effect={t.archivingTill}
              set={(body) => call('office.archiveTill', { params: { id }, body })}
            />
          ) : (
            removeButton('office.removeTill', { id, name })
          )}
          <IconButton
            icon={Pencil}
            label={t.rename(name)}
            size="small"
            onPress={() =>
              modal.open(
                <TillDialog
                  title={t.rename(name)}
                  name={name}
                  save={(body) => call('office.renameTill', { params: { id }, body })}
                />,
              )
            }
          />
        </Row>
      ),
    },
  ];
}

const BranchCard = observer(function BranchCard({
  branch,
  alone,
}: {
  branch: OfficeBranch;
  alone: boolean;
}): ReactNode {
  const { id, name, address, hours, timeZone, tills, inUse, archived } = branch;
  const addTill = (): void =>
    modal.open(
      <TillDialog
        title={t.addTill}
        name={t.numberedTill(tills.length + 1)}
        save={(body) => call('office.addTill', { params: { id }, body })}
      />,
    );
  const description = [address, hours, timeZone].filter(Boolean).join(' · ');
  const archiveButton = (
    <ArchiveButton
      compact
      name={name}
      archived={archived}
      effect={t.archivingBranch}
      set={(body) => call('office.archiveBranch', { params: { id }, body })}
    />
  );
  if (archived)
    return (
      <Card
        title={name}
        description={description}
        actions={
          <>
            <ArchivedBadge />
            {archiveButton}
          </>
        }
      />
    );
  return (
    <Card
      title={name}
      description={description}
      actions={
        <>
          {!inUse && !alone && removeButton('office.removeBranch', branch)}
          {!alone && archiveButton}
          <Button size="small" onPress={() => modal.open(<BranchDialog branch={branch} />)}>
            {common.edit}
          </Button>
          <Button size="small" icon={Plus} onPress={addTill}>
            {t.addTill}
          </Button>
        </>
      }
    >
      {tills.every((till) => till.archived) && <Notice tone="warning">{t.noTills}</Notice>}
      {tills.length > 0 && (
        <Table label={name} rows={tills} rowKey={(till) => till.id} columns={tillColumns()} />
      )}
    </Card>
  );
});

export default observer(function BranchesPage(): ReactNode {
  const branches = useQuery('office.branches', {}, { topics: ['catalogue', 'till'] });
  return (
    <Page
      width="form"
      title={t.title}
      description={t.description}
      actions={
        <Button variant="primary" icon={Plus} onPress={() => modal.open(<BranchDialog />)}>
          {t.addBranch}
        </Button>
      }
    >
      <Async query={branches}>
        {(all) =>
          all
            .toSorted((a, b) => Number(a.archived) - Number(b.archived))
            .map((branch) => (
              <BranchCard
                key={branch.id}
                branch={branch}
                alone={all.every((other) => other === branch || other.archived)}
              />
            ))
        }
      </Async>
    </Page>
  );
});
