import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { EmailField } from '../../ui/email-field';
import { Form, SubmitButton } from '../../ui/form';
import { Page } from '../../ui/page';
import { DeliveryNotice } from '../mail/delivery-notice';
import { continueAsGuest, SignOutWarning } from './guest-step';
import { t } from './texts';

/** `/forget` and `/forgetold`. */
export default observer(function ForgetPage(): ReactNode {
  const root = useRoot();
  const form = useForm({
    initial: { email: root.session.user?.email ?? '' },
    required: ['email'],
    submit: async (body) => {
      await call('users.restore', { body });
      await continueAsGuest(root, '/recover');
    },
  });
  return (
    <Page
      title={t.forget.title}
      description={t.forget.description}
      back={root.session.signedIn ? undefined : { to: '/login', label: t.toLogin }}
      width="narrow"
    >
      <SignOutWarning />
      <DeliveryNotice />
      <Card>
        <Form form={form}>
          <EmailField autoFocus {...form.field('email')} />
          <SubmitButton wide>{t.forget.submit}</SubmitButton>
        </Form>
      </Card>
      <Button variant="quiet" wide onPress={() => continueAsGuest(root, '/recover')}>
        {t.forget.haveCode}
      </Button>
    </Page>
  );
});
