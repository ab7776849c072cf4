import { Send } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { MailServer } from '#shared/mail/calls';
import { call, type Reply } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { FormDialog } from '../../ui/dialog';
import { Form, SubmitButton } from '../../ui/form';
import { Grid, Grow, Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { PasswordField } from '../../ui/password-field';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { t } from './texts';

const usualPorts: Record<MailServer['security'], string> = { tls: '465', starttls: '587', none: '25' };
const blank: MailServer = { host: '', port: 587, security: 'starttls', username: '', sender: '' };

const TestDialog = observer(function TestDialog(): ReactNode {
  const form = useForm({
    initial: { to: useRoot().session.user?.email ?? '' },
    required: ['to'],
    submit: async (body) => {
      await call('office.sendTestLetter', { body });
      toast.success(t.test.sent);
    },
  });
  return (
    <FormDialog title={t.test.title} description={t.test.description} submitLabel={t.test.submit} form={form}>
      <TextField label={t.outbox.to} inputMode="email" autoFocus {...form.field('to')} />
    </FormDialog>
  );
});

interface Props {
  server: MailServer | null;
  onChange: (reply: Reply<'office.mailServer'>) => void;
}

const ServerForm = observer(function ServerForm({ server, onChange }: Props): ReactNode {
  const { form } = useEditForm({
    record: server ?? blank,
    valuesOf: (shown: MailServer) => ({ ...shown, port: String(shown.port), password: '' }),
    required: ['host', 'sender'],
    validate: ({ port }) => ({ port: !/^\s*\d{1,5}\s*$/.test(port) && t.server.badPort }),
    async save(values, shown) {
      const saved = await call('office.setMailServer', {
        body: { ...values, port: Number(values.port), shown },
      });
      form.set('password', '');
      onChange(saved);
      toast.success(common.saved);
      return saved.server ?? blank;
    },
  });
  const { security, port } = form.values;
  const chooseSecurity = (chosen: MailServer['security']): void => {
    if (port === usualPorts[security]) form.set('port', usualPorts[chosen]);
    form.set('security', chosen);
  };
  const remove = (): void =>
    askToConfirm({
      title: t.server.removeTitle,
      description: t.server.removeHint,
      submitLabel: t.server.remove,
      danger: true,
      run: async () => onChange(await call('office.removeMailServer')),
    });

  return (
    <Form form={form}>
      <Grid columns={3} align="start">
        <TextField label={t.server.host} placeholder="smtp.example.com" {...form.field('host')} />
        <Select
          label={t.server.security}
          hint={security === 'none' ? t.server.noneHint : undefined}
          options={[
            { value: 'starttls', label: 'STARTTLS' },
            { value: 'tls', label: 'SSL/TLS' },
            { value: 'none', label: t.server.none },
          ]}
          {...form.field('security')}
          onChange={chooseSecurity}
        />
        <TextField label={t.server.port} inputMode="numeric" {...form.field('port')} />
        <TextField label={t.server.sender} inputMode="email" {...form.field('sender')} />
        <TextField label={t.server.username} hint={t.server.usernameHint} {...form.field('username')} />
        <PasswordField
          label={common.password}
          hint={server?.username ? t.server.passwordKept : undefined}
          {...form.field('password')}
        />
      </Grid>
      <Row justify="end">
        {server && (
          <>
            <Button variant="quiet" onPress={remove}>
              {t.server.remove}
            </Button>
            <Grow />
            <Button icon={Send} onPress={() => modal.open(<TestDialog />)}>
              {t.test.title}
            </Button>
          </>
        )}
        <SubmitButton>{common.save}</SubmitButton>
      </Row>
    </Form>
  );
});

export const ServerCard = observer(function ServerCard(): ReactNode {
  const stored = useQuery('office.mailServer', {}, { topics: ['mail'] });
  const badge = stored.data?.server ? (
    <Badge tone="success">{t.server.on}</Badge>
  ) : (
    <Badge tone="warning">{t.server.off}</Badge>
  );
  return (
    <Card title={t.server.title} description={t.server.description} actions={stored.data && badge}>
      <Async query={stored}>
        {({ server }) => <ServerForm server={server} onChange={(reply) => stored.set(reply)} />}
      </Async>
    </Card>
  );
});
