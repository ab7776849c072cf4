import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '#shared/accounts/password';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { EmailField, emailProblem } from '../../ui/email-field';
import { Grid } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { PasswordField } from '../../ui/password-field';
import { RestoreDialog } from './restore-dialog';
import { Step } from './step';
import { t } from './texts';

export const ManagerStep = observer(function ManagerStep({ onMade }: { onMade: () => void }): ReactNode {
  const { session } = useRoot();
  const passwordHint = t.manager.passwordHint(MIN_PASSWORD_LENGTH);
  const form = useForm({
    initial: { email: '', password: '', again: '' },
    required: ['email', 'password'],
    validate: ({ email, password, again }) => ({
      email: emailProblem(email),
      password: password.length < MIN_PASSWORD_LENGTH && passwordHint,
      again: again !== password && t.manager.differs,
    }),
    submit: async ({ email, password }) => {
      await call('/front-api/first-start/manager', { email, password });
      await session.login({ email, password, persistent: false }).finally(onMade);
    },
  });
  return (
    <Step
      name="manager"
      form={form}
      aside={<Button onPress={() => modal.open(<RestoreDialog />)}>{t.restore.title}</Button>}
    >
      <EmailField autoFocus {...form.field('email')} />
      <Grid columns={2} align="start">
        <PasswordField
          label={common.password}
          hint={passwordHint}
          maxLength={MAX_PASSWORD_LENGTH}
          {...form.field('password')}
        />
        <PasswordField label={t.manager.again} maxLength={MAX_PASSWORD_LENGTH} {...form.field('again')} />
      </Grid>
    </Step>
  );
});
