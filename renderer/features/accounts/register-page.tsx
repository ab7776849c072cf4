import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useTextParam } from '../../data/address';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { EmailField } from '../../ui/email-field';
import { Form, SubmitButton } from '../../ui/form';
import { Page } from '../../ui/page';
import { TextField } from '../../ui/text-field';
import { continueAsGuest, SignOutWarning } from './guest-step';
import { NewPasswordField } from './new-password-field';
import { t } from './texts';

const RegisterForm = observer(function RegisterForm({ referrer }: { referrer: string }): ReactNode {
  const root = useRoot();
  const form = useForm({
    initial: { email: '', password: '', referrer },
    required: ['email', 'password'],
    submit: async (body) => {
      await call('users.signUp', { body });
      await continueAsGuest(root, '/successfully');
    },
  });
  return (
    <Form form={form}>
      <EmailField autoFocus {...form.field('email')} />
      <NewPasswordField label={common.password} {...form.field('password')} />
      <TextField label={t.register.referrer} hint={t.register.referrerHint} {...form.field('referrer')} />
      <SubmitButton wide>{t.register.submit}</SubmitButton>
    </Form>
  );
});

/** `/register` and `/registerold`. An invitation's link brings its code in `?ref=`. */
export default observer(function RegisterPage(): ReactNode {
  const { session } = useRoot();
  const [referrer] = useTextParam('ref');
  return (
    <Page title={t.register.title} description={t.register.description} width="narrow">
      <SignOutWarning />
      <Card>
        <RegisterForm key={referrer} referrer={referrer} />
      </Card>
      {!session.signedIn && (
        <LinkButton to="/login" variant="quiet" wide>
          {t.register.haveAccount}
        </LinkButton>
      )}
    </Page>
  );
});
