import { MessagesSquare } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { Conversation } from '#shared/chat/calls';
import { useChoiceParam, usePageParam, useTextParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatDate, formatDateTime, formatTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Empty } from '../../ui/empty';
import { Page } from '../../ui/page';
import { Pager } from '../../ui/pager';
import { Segmented } from '../../ui/segmented';
import { customerOf, StaffConversation } from './staff-conversation';
import { s } from './staff-texts';
import { UnreadCount } from './unread-count';
import styles from './inbox.module.css';

const Entry = observer(function Entry({ conversation }: { conversation: Conversation }): ReactNode {
  const { id, last, unread } = conversation;
  const [params] = useSearchParams();
  const isToday = formatDate(last.at) === formatDate(useRoot().clock.now);
  const opened = new URLSearchParams({ ...Object.fromEntries(params), id: String(id) });
  return (
    <Link to={`?${opened.toString()}`} replace aria-current={params.get('id') === String(id)}>
      <strong>{customerOf(conversation)}</strong>
      <time dateTime={last.at}>{isToday ? formatTime(last.at) : formatDateTime(last.at)}</time>
      <p>
        {last.side === 'staff' && `${s.answered} `}
        {last.text}
      </p>
      <UnreadCount count={unread} />
    </Link>
  );
});

export default observer(function InboxPage(): ReactNode {
  const [status, setStatus] = useChoiceParam('status', ['open', 'closed']);
  const [page, setPage] = usePageParam();
  const [key, setKey] = useTextParam('id');
  const id = Number(key);
  const list = useQuery('desk.chats', { query: { status, page } }, { topics: ['chat'] });
  const chosen = useQuery('desk.chat', id ? { params: { id } } : null, { topics: ['chat'], key });
  return (
    <Page
      title={s.inbox}
      actions={
        <Segmented
          label={common.status}
          options={[
            { value: 'open', label: s.open },
            { value: 'closed', label: s.closed },
          ]}
          value={status}
          onChange={setStatus}
        />
      }
    >
      <section className={styles.inbox}>
        <nav className={styles.list} aria-label={s.conversations}>
          <Async query={list} empty={<Empty title={s.none}>{status === 'open' && s.noneHint}</Empty>}>
            {({ count, results }) => (
              <>
                {results.map((conversation) => (
                  <Entry key={conversation.id} conversation={conversation} />
                ))}
                <Pager count={count} page={page} onChange={setPage} />
              </>
            )}
          </Async>
        </nav>
        <div className={styles.conversation}>
          {id ? (
            <Async query={chosen}>
              {(conversation) => (
                <StaffConversation
                  key={conversation.id}
                  conversation={conversation}
                  onClosed={() => setKey('')}
                />
              )}
            </Async>
          ) : (
            <Empty icon={MessagesSquare} title={s.choose}>
              {s.chooseHint}
            </Empty>
          )}
        </div>
      </section>
    </Page>
  );
});
