import { UserPlus } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { StaffRole } from '#shared/accounts/token-calls';
import type { Person } from '#shared/people/calls';
import { call } from '../../app/client';
import { useQuery } from '../../app/query';
import { useRoot } from '../../app/root';
import { common } from '../../i18n/common';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Row } from '../../ui/layout';
import { Page } from '../../ui/page';
import { Table, type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { modal } from '../modal/modal-store';
import { AddStaffDialog, StaffPasswordDialog } from './staff-dialogs';
import { t } from './texts';

export default observer(function StaffPage(): ReactNode {
  const ownId = useRoot().session.user?.id;
  const people = useQuery('office.staff', {});

  const rightButton = ({ id, email }: Person, staff: StaffRole | null): ReactNode => {
    const label = staff ? t.make[staff] : t.dismiss;
    const ask = (): void =>
      askToConfirm({
        title: label,
        description: staff ? t.changeHint(email) : t.dismissHint(email),
        submitLabel: label,
        danger: !staff,
        run: () => call('office.changeStaff', { params: { id }, body: { staff } }).finally(people.refresh),
      });
    return (
      <Button size="small" onPress={ask}>
        {label}
      </Button>
    );
  };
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
    { title: t.role, cell: ({ staff }) => staff && t.roles[staff] },
    {
      title: t.actions,
      hideTitle: true,
      align: 'end',
      cell: (person) => (
        <Row justify="end">
          {person.id !== ownId && (
            <Button size="small" onPress={() => modal.open(<StaffPasswordDialog {...person} />)}>
              {t.setPassword}
            </Button>
          )}
          {rightButton(person, person.staff === 'manager' ? 'cashier' : 'manager')}
          {rightButton(person, null)}
        </Row>
      ),
    },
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
