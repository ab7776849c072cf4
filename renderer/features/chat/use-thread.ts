import { useEffect, useEffectEvent, useState } from 'react';
import type { Side } from '#shared/chat/calls';
import { onStale } from '../../data/client';
import { Thread, type ReadMessages } from './thread';

interface Source {
  reader: Side;
  /** The conversation's id. Staff get events for every conversation, and this picks out one. */
  key?: string;
  read: ReadMessages;
  markRead: (messageId: number) => Promise<unknown>;
}

/** A live conversation. What the other side wrote counts as read once the window that shows it is in front. */
export function useThread({ reader, key, read, markRead }: Source): Thread {
  const [thread] = useState(() => new Thread(read));
  useEffect(() => {
    void thread.start();
    return onStale({ topics: ['chat'], key }, thread.newest.refresh);
  }, [thread, key]);

  const latest = thread.messages.findLast(({ side }) => side !== reader)?.id;
  const mark = useEffectEvent((messageId: number) => {
    // If this fails, the message merely stays unread.
    if (document.hasFocus()) markRead(messageId).catch(() => {});
  });
  useEffect(() => {
    if (latest === undefined) return undefined;
    const markLatest = (): void => mark(latest);
    markLatest();
    window.addEventListener('focus', markLatest);
    return () => window.removeEventListener('focus', markLatest);
  }, [latest]);
  return thread;
}
