import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Form, SubmitButton } from '../../ui/form';
import { Row } from '../../ui/layout';
import { useCloseModal } from '../../ui/modal-host';
import { RecoveryKeyField, recoveryKeyProblem } from '../backups/recovery-key-field';
import { t } from './texts';

export const RestoreDialog = observer(function RestoreDialog(): ReactNode {
  const close = useCloseModal();
  const form = useForm({
    initial: { recoveryKey: '' },
    validate: ({ recoveryKey }) => ({ recoveryKey: recoveryKeyProblem(recoveryKey) }),
    async submit(input) {
      const { restored } = await call('/front-api/first-start/restore', input);
      // Afresh, so that nothing of the empty office stays in a store.
      if (restored) window.location.replace('/login');
    },
  });
  return (
    <Dialog title={t.restore.title} description={t.restore.about}>
      <Form form={form}>
        <RecoveryKeyField hint={t.restore.keyHint} {...form.field('recoveryKey')} />
        <Row justify="end">
          <Button onPress={close}>{common.cancel}</Button>
          <SubmitButton>{t.restore.choose}</SubmitButton>
        </Row>
      </Form>
    </Dialog>
  );
});
