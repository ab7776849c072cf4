import { RefreshCw, Send } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { TELEGRAM_URL, type TelegramBot } from '#shared/health/calls';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { FormDialog } from '../../ui/dialog';
import { Grow, Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { PasswordField } from '../../ui/password-field';
import { Select } from '../../ui/select';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { t as texts } from './texts';

const t = texts.telegram;

const BotDialog = observer(function BotDialog({ url = TELEGRAM_URL }: { url?: string }): ReactNode {
  const form = useForm({
    initial: { token: '', url },
    required: ['token', 'url'],
    submit: (body) => call('office.setTelegramBot', { body }),
  });
  return (
    <FormDialog title={t.connect} description={t.howToMakeBot} submitLabel={common.save} form={form}>
      <PasswordField label={t.token} hint={t.tokenHint} autoFocus {...form.field('token')} />
      <TextField label={t.url} hint={t.urlHint} {...form.field('url')} />
    </FormDialog>
  );
});

const ChatDialog = observer(function ChatDialog({ bot }: { bot: TelegramBot }): ReactNode {
  const found = useQuery('office.telegramChats', {});
  const form = useForm({
    initial: { chat: bot.chat?.id ?? '' },
    required: ['chat'],
    submit: (body) => call('office.setTelegramChat', { body }),
  });
  const options = (found.data ?? []).map(({ id, title }) => ({ value: id, label: title }));
  return (
    <FormDialog
      title={t.chooseChat}
      description={t.howToFindChat(bot.username)}
      submitLabel={common.save}
      form={form}
    >
      {found.error && <Notice tone="warning">{found.error.message}</Notice>}
      {found.data?.length === 0 && <Text tone="neutral">{t.noChats}</Text>}
      {options.length > 0 && (
        <Select
          label={t.foundChats}
          options={options}
          value={form.values.chat}
          onChange={(chat) => form.set('chat', chat)}
        />
      )}
      <Row>
        <Button icon={RefreshCw} size="small" onPress={() => found.refresh()}>
          {t.lookAgain}
        </Button>
      </Row>
      <TextField label={t.chatId} {...form.field('chat')} />
    </FormDialog>
  );
});

async function sendTest(): Promise<void> {
  await call('office.sendTestAlert');
  toast.success(t.testSent);
}

function disconnect(): void {
  askToConfirm({
    title: t.removeTitle,
    description: t.removeHint,
    submitLabel: t.remove,
    danger: true,
    run: () => call('office.removeTelegramBot'),
  });
}

const ConnectedBot = observer(function ConnectedBot({ bot }: { bot: TelegramBot }): ReactNode {
  const { username, url, chat } = bot;
  return (
    <Card title={t.title} description={chat ? t.writesTo(username, chat.title) : t.noChat(username)}>
      <Row>
        <Button variant="quiet" onPress={disconnect}>
          {t.remove}
        </Button>
        <Grow />
        <Button onPress={() => modal.open(<BotDialog url={url} />)}>{t.replaceToken}</Button>
        <Button variant={chat ? undefined : 'primary'} onPress={() => modal.open(<ChatDialog bot={bot} />)}>
          {t.chooseChat}
        </Button>
        {chat && (
          <Button icon={Send} onPress={sendTest}>
            {t.test}
          </Button>
        )}
      </Row>
    </Card>
  );
});

export const TelegramCard = observer(function TelegramCard(): ReactNode {
  const stored = useQuery('office.telegram', {}, { topics: ['health'] });
  const connect = <Button onPress={() => modal.open(<BotDialog />)}>{t.connect}</Button>;
  return (
    <Async query={stored}>
      {({ bot }) => (bot ? <ConnectedBot bot={bot} /> : <Card title={t.title} actions={connect} />)}
    </Async>
  );
});
