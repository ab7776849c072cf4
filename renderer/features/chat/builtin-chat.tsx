import { MessagesSquare } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { call } from '../../data/client';
import type { Send } from '../../data/intention';
import { useQuery } from '../../data/query';
import { Empty } from '../../ui/empty';
import { Composer } from './composer';
import { t } from './texts';
import { Transcript } from './transcript';
import { useThread } from './use-thread';
import styles from './panel.module.css';

/** The customer's side of the office's own chat. */
export const BuiltinChat = observer(function BuiltinChat(): ReactNode {
  const thread = useThread({
    reader: 'customer',
    read: (query) => call('chat.messages', { query }),
    markRead: (messageId) => call('chat.markRead', { body: { messageId } }),
  });
  const uuid = useMatch('/claim/:uuid')?.params.uuid;
  const claim = useQuery('claims.get', uuid?.includes('-') ? { params: { uuid } } : null).data;

  async function post(text: string, send: Send): Promise<void> {
    await (claim
      ? send('chat.sendAboutClaim', { params: { uuid: claim.uuid }, body: { text } })
      : send('chat.send', { body: { text } }));
    thread.newest.refresh();
  }

  return (
    <>
      {claim && <p className={styles.subject}>{t.aboutClaim(claim.number)}</p>}
      <Transcript
        thread={thread}
        reader="customer"
        empty={
          <Empty icon={MessagesSquare} tone="info" title={t.welcome}>
            {t.welcomeHint}
          </Empty>
        }
      />
      <Composer conversation="own" post={post} />
    </>
  );
});
