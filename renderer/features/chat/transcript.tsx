import { observer } from 'mobx-react-lite';
import { Fragment, type ReactNode } from 'react';
import type { Message, Side } from '#shared/chat/calls';
import { common } from '../../i18n/common';
import { formatDate, formatTime } from '../../i18n/times';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { t } from './texts';
import type { Thread } from './thread';
import styles from './conversation.module.css';

function authorOf({ side, staffEmail }: Message, reader: Side): string {
  if (side === 'staff') return staffEmail ?? t.support;
  return reader === 'customer' ? t.you : common.customer;
}

interface Props {
  thread: Thread;
  reader: Side;
  empty?: ReactNode;
}

const Messages = observer(function Messages({ thread, reader, empty }: Props): ReactNode {
  const { messages } = thread;
  const days = messages.map(({ at }) => formatDate(at));
  return (
    <>
      {thread.hasEarlier && (
        <Button size="small" variant="quiet" onPress={() => thread.readEarlier()}>
          {t.earlier}
        </Button>
      )}
      {messages.length === 0 && empty}
      <div className={styles.messages} role="log" aria-label={t.messages}>
        {messages.map((message, index) => (
          <Fragment key={message.id}>
            {days[index] !== days[index - 1] && <p className={styles.day}>{days[index]}</p>}
            <div className={styles.message} data-own={message.side === reader || undefined}>
              <p dir="auto">{message.text}</p>
              <small>
                {authorOf(message, reader)} · {formatTime(message.at)}
                {message.claimNumber !== null && ` · ${common.claim(message.claimNumber)}`}
              </small>
            </div>
          </Fragment>
        ))}
      </div>
    </>
  );
});

export function Transcript(props: Props): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <div className={styles.transcript} tabIndex={0}>
      <div>
        <Async query={props.thread.newest}>{() => <Messages {...props} />}</Async>
      </div>
    </div>
  );
}
