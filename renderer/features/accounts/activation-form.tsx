import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { Form, SubmitButton } from '../../ui/form';
import { Row } from '../../ui/layout';
import { CodeField, codeParams } from './code-field';
import { t } from './texts';

interface Props {
  onDone: () => void;
  /** Other actions, shown beside the submit button. */
  children: ReactNode;
}

export const ActivationForm = observer(function ActivationForm({ onDone, children }: Props): ReactNode {
  const form = useForm({
    initial: { code: '' },
    required: ['code'],
    submit: ({ code }) => call('users.activate', { params: codeParams(code) }),
  });
  return (
    <Form form={form} onDone={onDone}>
      <CodeField {...form.field('code')} />
      <Row>
        <SubmitButton>{t.activation.submit}</SubmitButton>
        {children}
      </Row>
    </Form>
  );
});
