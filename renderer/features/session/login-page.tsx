import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useTextParam } from '../../data/address';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Checkbox } from '../../ui/checkbox';
import { EmailField } from '../../ui/email-field';
import { Form, SubmitButton } from '../../ui/form';
import { Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { PasswordField } from '../../ui/password-field';
import { Text } from '../../ui/text';
import { OtpField, useOtpQuestion } from './otp-field';
import { t } from './texts';

const demoRoles = ['customer', 'cashier', 'accountant', 'manager'] as const;
const DEMO_PASSWORD = 'demo-password';

/** The route's guard leads on from here once the session is signed in. */
export default observer(function LoginPage(): ReactNode {
  const { session, catalogue, state } = useRoot();
  const [status] = useTextParam('status');
  const question = useOtpQuestion();
  const form = useForm({
    initial: { email: '', password: '', otp: '', remember: false },
    required: ['email', 'password'],
    submit: ({ remember, ...credentials }) =>
      question.tries(session.login({ ...credentials, persistent: remember && session.canRemember })),
  });
  const otp = form.field('otp');
  // Through the form, where an account that has a second factor is asked for its code.
  const tryRole = (role: string): Promise<boolean> => {
    form.reset({ ...form.values, email: `${role}@example.com`, password: DEMO_PASSWORD });
    return form.submit();
  };

  return (
    <Page title={t.title} description={t.description} width="narrow">
      {status === 'unauthorized' && <Notice>{t.unauthorized}</Notice>}
      {status === 'expired' && <Notice tone="warning">{t.expired}</Notice>}
      <Card>
        <Form form={form}>
          <EmailField autoFocus {...form.field('email')} />
          <PasswordField
            label={common.password}
            autoComplete="current-password"
            {...form.field('password')}
          />
          {question.asked && <OtpField autoFocus {...otp} />}
          {session.canRemember ? (
            <Checkbox label={t.remember} {...form.field('remember')} />
          ) : (
            !state.kiosk && <Notice tone="neutral">{t.cannotRemember}</Notice>
          )}
          <SubmitButton wide>{common.signIn}</SubmitButton>
          <Row justify="space-between">
            <LinkButton to="/forget" variant="quiet" size="small">
              {t.forgot}
            </LinkButton>
            <LinkButton to="/register" variant="quiet" size="small">
              {t.signUp}
            </LinkButton>
          </Row>
        </Form>
      </Card>
      {catalogue.settings?.office.demo && (
        <Card
          title={t.demoTitle}
          description={
            <>
              {t.demoHint}{' '}
              <Text nowrap strong>
                {DEMO_PASSWORD}
              </Text>
            </>
          }
        >
          <Row>
            {demoRoles
              .filter((role) => state.can.staffWork || role === 'customer')
              .map((role) => (
                <Button key={role} onPress={() => tryRole(role)}>
                  {t.demoRole[role]}
                </Button>
              ))}
          </Row>
        </Card>
      )}
    </Page>
  );
});
