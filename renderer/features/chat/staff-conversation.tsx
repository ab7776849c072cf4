import { Check, ReceiptText } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Conversation } from '#shared/chat/calls';
import { call } from '../../data/client';
import { common } from '../../i18n/common';
import { Badge } from '../../ui/badge';
import { Button, LinkButton } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { RecordLink } from '../customers/record-link';
import { Composer } from './composer';
import { s } from './staff-texts';
import { Transcript } from './transcript';
import { useThread } from './use-thread';
import styles from './inbox.module.css';

export function customerOf({ id, email }: Conversation): string {
  return email ?? s.guest(id);
}

interface Props {
  conversation: Conversation;
  onClosed: () => void;
}

export const StaffConversation = observer(function StaffConversation({
  conversation,
  onClosed,
}: Props): ReactNode {
  const { id, claim, status } = conversation;
  const params = { id };
  const thread = useThread({
    reader: 'staff',
    key: String(id),
    read: (query) => call('desk.chatMessages', { params, query }),
    markRead: (messageId) => call('desk.markChatRead', { params, body: { messageId } }),
  });
  return (
    <>
      <div className={styles.head}>
        <h2>{customerOf(conversation)}</h2>
        <RecordLink id={conversation.customerId} size="small" />
        {claim && (
          <LinkButton to={`/desk/claims/${claim.uuid}`} icon={ReceiptText} size="small">
            {common.claim(claim.number)}
          </LinkButton>
        )}
        {status === 'closed' ? (
          <Badge>{s.isClosed}</Badge>
        ) : (
          <Button icon={Check} size="small" onPress={() => call('desk.closeChat', { params }).then(onClosed)}>
            {s.close}
          </Button>
        )}
      </div>
      {claim && !claim.owned && (
        <div className={styles.warning}>
          <Notice tone="warning">{s.notOwner}</Notice>
        </div>
      )}
      <Transcript thread={thread} reader="staff" />
      <Composer
        conversation={String(id)}
        post={(text, send) => send('desk.answerChat', { params, body: { text } }).then(thread.newest.refresh)}
      />
    </>
  );
});
