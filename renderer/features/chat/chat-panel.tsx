import { X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { SlotName } from '#shared/chat/rules';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { IconButton } from '../../ui/button';
import { isPhone } from '../../ui/device';
import { Sheet } from '../../ui/sheet';
import { BuiltinChat } from './builtin-chat';
import { t } from './texts';
import { VendorChat } from './vendor-chat';
import styles from './panel.module.css';

interface Props {
  slot: SlotName;
  onClose: () => void;
}

/** Where there is room it is no modal: the customer goes on using the page while they wait for an answer. */
export default observer(function ChatPanel({ slot, onClose }: Props): ReactNode {
  const chat = useRoot().catalogue.chat?.[slot];
  const conversation =
    chat?.kind === 'external' ? <VendorChat key={`${slot} ${chat.url}`} slot={slot} /> : <BuiltinChat />;
  if (isPhone()) {
    return (
      <Sheet title={t.title} onClose={onClose}>
        {conversation}
      </Sheet>
    );
  }
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape, from any control inside
    <aside
      className={styles.panel}
      aria-label={t.title}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div className={styles.head}>
        <h2>{t.title}</h2>
        <IconButton icon={X} label={common.close} size="small" onPress={onClose} />
      </div>
      {conversation}
    </aside>
  );
});
