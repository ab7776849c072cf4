import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { SessionUser } from '#shared/bridge/state';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { languageOptions } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Form, SubmitButton } from '../../ui/form';
import { Grid, Stack } from '../../ui/layout';
import { Page } from '../../ui/page';
import { PasswordField } from '../../ui/password-field';
import { Select } from '../../ui/select';
import { toast } from '../../ui/toast-store';
import { DeliveryNotice } from '../mail/delivery-notice';
import { ActivationBadge } from './activation-badge';
import { ActivationForm } from './activation-form';
import { FactorCard } from './factor-card';
import { LoginsCard } from './logins-card';
import { NewPasswordField } from './new-password-field';
import { t } from './texts';

const themes = ['system', 'light', 'dark'] as const;

async function resendLetter(): Promise<void> {
  await call('users.reactivate');
  toast.success(t.activation.resent);
}

const EmailCard = observer(function EmailCard({ email, activated }: SessionUser): ReactNode {
  return (
    <Card title={common.email} description={email} actions={<ActivationBadge activated={activated} />}>
      {!activated && (
        <>
          <DeliveryNotice />
          <ActivationForm onDone={() => toast.success(t.done.activation.title)}>
            <Button onPress={resendLetter}>{t.activation.resend}</Button>
          </ActivationForm>
        </>
      )}
    </Card>
  );
});

const PasswordCard = observer(function PasswordCard(): ReactNode {
  const form = useForm({
    initial: { currentPassword: '', password: '' },
    required: ['currentPassword', 'password'],
    submit: (body) => call('users.changePassword', { body }),
  });
  const done = (): void => {
    form.reset();
    toast.success(t.done.reset.title);
  };
  return (
    <Card title={common.password} description={t.password.hint}>
      <Form form={form} onDone={done}>
        <PasswordField
          label={t.password.current}
          autoComplete="current-password"
          {...form.field('currentPassword')}
        />
        <NewPasswordField {...form.field('password')} />
        <Stack gap={0.5}>
          <SubmitButton variant="secondary" wide>
            {t.password.submit}
          </SubmitButton>
          <LinkButton to="/forget" variant="quiet" size="small" wide>
            {t.forget.title}
          </LinkButton>
        </Stack>
      </Form>
    </Card>
  );
});

const LookCard = observer(function LookCard(): ReactNode {
  const root = useRoot();
  const { preferences } = root.state;
  return (
    <Card title={t.look.title} description={t.look.hint}>
      <Grid minRem={10}>
        <Select
          label={t.look.language}
          options={languageOptions}
          value={preferences.language}
          onChange={(language) => void root.prefer({ language })}
        />
        <Select
          label={t.look.theme}
          options={themes.map((value) => ({ value, label: t.look[value] }))}
          value={preferences.theme}
          onChange={(theme) => void root.prefer({ theme })}
        />
      </Grid>
    </Card>
  );
});

export default observer(function SettingsPage(): ReactNode {
  const { user } = useRoot().session;
  return (
    <Page title={t.settings}>
      <Grid minRem={20} gap={3}>
        <Grid columns={1} gap={3}>
          {user && <EmailCard {...user} />}
          <LookCard />
        </Grid>
        <PasswordCard />
      </Grid>
      <FactorCard />
      <LoginsCard />
    </Page>
  );
});
