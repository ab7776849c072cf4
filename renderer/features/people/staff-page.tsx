import { KeyRound, Pencil, UserMinus, UserPlus } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Person } from '#shared/people/calls';
import { paperName } from '#shared/people/paper-name';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { Button, IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { Table, type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { AddStaffDialog, EditStaffDialog, StaffPasswordDialog } from './staff-dialogs';
import { postOf } from './staff-post';
import { t } from './texts';

export default observer(function StaffPage(): ReactNode {
  const { session, catalogue } = useRoot();
  const ownId = session.user?.id;
  const people = useQuery('office.staff', {});

  const dismiss = ({ id, email }: Person): void =>
    askToConfirm({
      title: t.dismiss,
      description: t.dismissHint(email),
      submitLabel: t.dismiss,
      danger: true,
      run: () =>
        call('office.changeStaff', { params: { id }, body: { staff: null } }).finally(people.refresh),
    });
  const branchesOf = ({ branchIds = [] }: Person): ReactNode => {
    const names = catalogue.everyBranch.filter(({ id }) => branchIds.includes(id)).map(({ name }) => name);
    return names.join(', ') || <Text tone="neutral">{t.everyBranch}</Text>;
  };
  const actionsOn = (person: Person): ReactNode => (
    <Row gap={0.5} justify="end" nowrap>
      <IconButton
        icon={Pencil}
        size="small"
        label={t.edit}
        onPress={() => modal.open(<EditStaffDialog person={person} onDone={people.refresh} />)}
      />
      <IconButton
        icon={KeyRound}
        size="small"
        label={t.setPassword}
        isDisabled={person.id === ownId}
        onPress={() => modal.open(<StaffPasswordDialog {...person} />)}
      />
      <IconButton icon={UserMinus} size="small" label={t.dismiss} onPress={() => dismiss(person)} />
    </Row>
  );
  const columns: Column<Person>[] = [
    {
      title: common.email,
      cell: ({ id, email }) => (
        <Row>
          <Text strong>{email}</Text>
          {id === ownId && <Badge>{t.you}</Badge>}
        </Row>
      ),
    },
    {
      title: t.name,
      cell: (person) => <Text tone={person.name ? undefined : 'neutral'}>{paperName(person)}</Text>,
    },
    { title: t.role, cell: (person) => t.roles[postOf(person).staff] },
    { title: t.branches, cell: branchesOf },
    { title: common.actions, hideTitle: true, align: 'end', cell: actionsOn },
  ];
  return (
    <Page
      title={t.staff}
      description={t.staffHint}
      actions={
        <Button
          variant="primary"
          icon={UserPlus}
          onPress={() => modal.open(<AddStaffDialog onDone={people.refresh} />)}
        >
          {t.add}
        </Button>
      }
    >
      <Card>
        <Async query={people}>
          {(rows) => <Table label={t.staff} rows={rows} rowKey={({ id }) => id} columns={columns} />}
        </Async>
      </Card>
    </Page>
  );
});
