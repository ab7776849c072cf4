import { SendHorizontal } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { MAX_MESSAGE_LENGTH } from '#shared/chat/rules';
import { Command } from '../../data/command';
import { Intention, type Send, useAttended } from '../../data/intention';
import { useRoot } from '../../stores/root';
import { IconButton } from '../../ui/button';
import { TextArea } from '../../ui/text-field';
import { Drafts } from './drafts';
import { t } from './texts';
import styles from './conversation.module.css';

interface Props {
  /** Names the draft. */
  conversation: string;
  post: (text: string, send: Send) => Promise<unknown>;
}

/** A message stays in the field until the service has taken it. */
export const Composer = observer(function Composer({ conversation, post }: Props): ReactNode {
  const drafts = useRoot().store(Drafts);
  const [sending] = useState(() => new Command());
  const [intention] = useState(() => new Intention());
  useAttended(intention);
  const draft = drafts.get(conversation);
  const tooLong = draft.trim().length > MAX_MESSAGE_LENGTH;

  async function submit(): Promise<void> {
    intention.askNow();
    const text = drafts.get(conversation);
    if (!text.trim() || tooLong || !(await sending.run(() => post(text, intention.send)))) return;
    // The next message may have been begun meanwhile.
    const typed = drafts.get(conversation);
    if (typed.startsWith(text)) drafts.set(conversation, typed.slice(text.length));
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    void submit();
  }

  const { error } = sending;
  const failure = intention.unanswered ? t.unanswered : (error?.fields.text?.join(' ') ?? error?.message);
  return (
    <div className={styles.composer}>
      <TextArea
        label={t.message}
        placeholder={t.message}
        hideLabel
        autoFocus
        enterKeyHint="send"
        rows={1}
        value={draft}
        error={tooLong ? t.tooLong(MAX_MESSAGE_LENGTH) : failure}
        onChange={(text) => drafts.set(conversation, text)}
        onKeyDown={sendOnEnter}
      />
      <IconButton
        icon={SendHorizontal}
        label={t.send}
        variant="primary"
        isPending={sending.pending}
        onPress={submit}
      />
    </div>
  );
});
