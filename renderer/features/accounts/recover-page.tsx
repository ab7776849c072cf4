import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useTextParam } from '../../data/address';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Form, SubmitButton } from '../../ui/form';
import { Page } from '../../ui/page';
import { DeliveryNotice } from '../mail/delivery-notice';
import { CodeField, codeParams } from './code-field';
import { NewPasswordField } from './new-password-field';
import { t } from './texts';

const RecoverForm = observer(function RecoverForm({ linked }: { linked: string }): ReactNode {
  const navigate = useNavigate();
  const form = useForm({
    initial: { code: linked, password: '' },
    required: ['code', 'password'],
    submit: async ({ code, password }) => {
      await call('users.resetPassword', { params: codeParams(code), body: { password } });
      await navigate('/successfully?after=reset', { replace: true });
    },
  });
  return (
    <Form form={form}>
      <CodeField autoFocus={!linked} {...form.field('code')} />
      <NewPasswordField autoFocus={Boolean(linked)} {...form.field('password')} />
      <SubmitButton wide>{t.recover.submit}</SubmitButton>
    </Form>
  );
});

/** The letter's link brings the code in `?code=`, often while this page is already open. */
export default observer(function RecoverPage(): ReactNode {
  const [linked] = useTextParam('code');
  return (
    <Page title={t.recover.title} description={!linked && t.recover.description} width="narrow">
      {!linked && <DeliveryNotice />}
      <Card>
        <RecoverForm key={linked} linked={linked} />
      </Card>
      <LinkButton to="/forget" variant="quiet" wide>
        {t.recover.again}
      </LinkButton>
    </Page>
  );
});
