import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { staffRole, type StaffRole } from '#shared/accounts/permissions';
import type { Person } from '#shared/people/calls';
import type { Binding } from '../../data/form-state';
import { useRoot } from '../../stores/root';
import { Checkboxes } from '../../ui/checkboxes';
import { Select } from '../../ui/select';
import { t } from './texts';

/** An older service gives `staff` alone. */
export function postOf({ role, staff, branchIds = [] }: Person): { staff: StaffRole; branchIds: number[] } {
  return { staff: role ?? staff ?? 'cashier', branchIds };
}

/** A person's role, and their branches where there is a choice. */
export const PostFields = observer(function PostFields({
  staff,
  branches,
}: {
  staff: Binding<StaffRole>;
  branches: Binding<number[]>;
}): ReactNode {
  const { catalogue } = useRoot();
  const options = catalogue.everyBranch
    .filter(({ id }) => branches.value.includes(id) || catalogue.branches.some((open) => open.id === id))
    .map(({ id, name }) => ({ value: id, label: name }));
  const isTied = branches.value.length > 0;
  return (
    <>
      <Select
        label={t.role}
        hint={t.roleHint[staff.value]}
        options={staffRole.options.map((value) => ({ value, label: t.roles[value] }))}
        {...staff}
      />
      {(options.length > 1 || isTied) && (
        <Checkboxes
          label={t.branches}
          hint={isTied ? t.tiedHint[staff.value] : t.untiedHint}
          options={options}
          {...branches}
        />
      )}
    </>
  );
});
