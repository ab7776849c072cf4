import { compareStructural } from 'mobx';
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
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { NewPasswordField } from '../accounts/new-password-field';
import { PostFields, postOf } from './staff-post';
import { t } from './texts';

export const AddStaffDialog = observer(function AddStaffDialog({
  onDone,
}: {
  onDone: () => void;
}): ReactNode {
  const form = useForm({
    initial: { email: '', name: '', staff: 'cashier' as StaffRole, branchIds: [] as number[], password: '' },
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
      <PostFields staff={form.field('staff')} branches={form.field('branchIds')} />
      <NewPasswordField
        label={common.password}
        hint={t.firstPasswordHint(MIN_PASSWORD_LENGTH)}
        {...form.field('password')}
      />
    </FormDialog>
  );
});

export const EditStaffDialog = observer(function EditStaffDialog({
  person,
  onDone,
}: {
  person: Person;
  onDone: () => void;
}): ReactNode {
  const { form } = useEditForm({
    record: person,
    valuesOf: (shown) => ({ name: shown.name ?? '', ...postOf(shown) }),
    save({ name: typed, ...post }, shown) {
      const [params, name] = [{ id: person.id }, typed.trim() || null];
      const saving = compareStructural(post, postOf(shown))
        ? call('office.nameStaff', { params, body: { name, shown } })
        : call('office.changeStaff', { params, body: { ...post, name, shown } });
      return saving.finally(onDone);
    },
  });
  return (
    <FormDialog title={t.edit} description={person.email} submitLabel={common.save} form={form}>
      <TextField label={t.name} hint={t.nameHint} maxLength={60} autoFocus {...form.field('name')} />
      <PostFields staff={form.field('staff')} branches={form.field('branchIds')} />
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
