import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { MIN_PASSWORD_LENGTH } from '#shared/accounts/password';
import type { StaffRole } from '#shared/accounts/permissions';
import type { Person } from '#shared/people/calls';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { FormDialog } from '../../ui/dialog';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { NewPasswordField } from '../accounts/new-password-field';
import { t } from './texts';

const roles = ['cashier', 'manager'] as const;

export const AddStaffDialog = observer(function AddStaffDialog({
  onDone,
}: {
  onDone: () => void;
}): ReactNode {
  const form = useForm({
    initial: { email: '', name: '', staff: 'cashier' as StaffRole, password: '' },
    required: ['email'],
    submit: ({ name, password, ...person }) =>
      call('office.addStaff', {
        body: { ...person, name: name.trim() || undefined, password: password || undefined },
      }).then(onDone),
  });
  return (
    <FormDialog title={t.add} description={t.addHint} submitLabel={common.add} form={form}>
      <TextField label={common.email} inputMode="email" autoFocus {...form.field('email')} />
      <TextField label={t.name} hint={t.nameHint} maxLength={60} {...form.field('name')} />
      <Select
        label={t.role}
        options={roles.map((value) => ({ value, label: t.roles[value] }))}
        {...form.field('staff')}
      />
      <NewPasswordField
        label={common.password}
        hint={t.firstPasswordHint(MIN_PASSWORD_LENGTH)}
        {...form.field('password')}
      />
    </FormDialog>
  );
});

export const StaffNameDialog = observer(function StaffNameDialog({
  person,
  onDone,
}: {
  person: Person;
  onDone: () => void;
}): ReactNode {
  const { form } = useEditForm({
    record: person,
    valuesOf: ({ name }) => ({ name: name ?? '' }),
    save: ({ name }, shown) =>
      call('office.nameStaff', {
        params: { id: person.id },
        body: { name: name.trim() || null, shown },
      }).finally(onDone),
  });
  return (
    <FormDialog title={t.rename} description={person.email} submitLabel={common.save} form={form}>
      <TextField label={t.name} hint={t.nameHint} maxLength={60} autoFocus {...form.field('name')} />
    </FormDialog>
  );
});

export const StaffPasswordDialog = observer(function StaffPasswordDialog({ id, email }: Person): ReactNode {
  const form = useForm({
    initial: { password: '' },
    required: ['password'],
    submit: async (body) => {
      await call('office.setStaffPassword', { params: { id }, body });
      toast.success(common.saved);
    },
  });
  return (
    <FormDialog
      title={t.setPassword}
      description={t.setPasswordHint(email)}
      submitLabel={common.save}
      form={form}
    >
      <NewPasswordField autoFocus {...form.field('password')} />
    </FormDialog>
  );
});
