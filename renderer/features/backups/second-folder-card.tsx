import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { Card } from '../../ui/card';
import { Form, SubmitButton } from '../../ui/form';
import { Row } from '../../ui/layout';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { t } from './texts';

export const SecondFolderCard = observer(function SecondFolderCard({
  saved,
}: {
  saved: string | null;
}): ReactNode {
  const form = useForm({
    initial: { folder: saved ?? '' },
    submit: async ({ folder }) => {
      const { secondFolder } = await call('office.setSecondBackupFolder', {
        body: { folder: folder || null },
      });
      form.set('folder', secondFolder ?? '');
      toast.success(common.saved);
    },
  });
  return (
    <Card title={t.second.title} description={t.second.description}>
      <Form form={form}>
        <TextField label={t.folder} hint={t.second.hint} {...form.field('folder')} />
        <Row justify="end">
          <SubmitButton>{common.save}</SubmitButton>
        </Row>
      </Form>
    </Card>
  );
});
