import { ChevronDown, MessageCircle } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { slotAt } from '#shared/chat/rules';
import { useQuery } from '../../data/query';
import { useRoot } from '../../stores/root';
import { later } from '../../ui/later';
import { t } from './texts';
import { UnreadCount } from './unread-count';
import styles from './chat-button.module.css';

const ChatPanel = later(() => import('./chat-panel'));

/** The button in the corner or among a phone's tabs, and the panel that it opens. */
export default observer(function ChatButton({ asTab }: { asTab?: boolean }): ReactNode {
  const slot = slotAt(useLocation().pathname);
  const chat = useRoot().catalogue.chat?.[slot];
  const isBuiltin = chat?.kind === 'builtin';
  const answers = useQuery('chat.unread', isBuiltin ? {} : null, { topics: ['chat'] });
  const button = useRef<HTMLButtonElement>(null);

  // The panel stays open from page to page for as long as they have the same chat.
  const identity = JSON.stringify(chat);
  const [openFor, setOpenFor] = useState<string | null>(null);
  if (openFor !== null && openFor !== identity) setOpenFor(null);
  const open = openFor === identity;
  const close = (): void => {
    setOpenFor(null);
    button.current?.focus();
  };

  if (!chat) return null;
  const Icon = open ? ChevronDown : MessageCircle;
  return (
    <>
      <button
        ref={button}
        type="button"
        className={asTab ? styles.tab : styles.button}
        aria-expanded={open}
        title={t.chat}
        onClick={() => setOpenFor(open ? null : identity)}
      >
        {asTab ? (
          <>
            <MessageCircle />
            {t.chat}
          </>
        ) : (
          <Icon aria-label={t.chat} />
        )}
        <UnreadCount count={answers.data?.unread} />
      </button>
      {open && <ChatPanel slot={slot} onClose={close} />}
    </>
  );
});
