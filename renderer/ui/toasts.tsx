import { X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { common } from '../i18n/common';
import { IconButton } from './button';
import { LongTasks } from './long-tasks';
import { toneIcons } from './notice';
import { toast } from './toast-store';
import styles from './toasts.module.css';

export const Toasts = observer(function Toasts(): ReactNode {
  return (
    // The top layer stays readable and clickable while a modal is open.
    <div className={styles.region} aria-live="polite" data-react-aria-top-layer>
      <LongTasks />
      {toast.shown.map((shown) => {
        const Icon = toneIcons[shown.tone];
        return (
          <div key={shown.id} className={styles.toast} data-tone={shown.tone}>
            <Icon />
            <p>{shown.text}</p>
            <IconButton icon={X} label={common.close} size="small" onPress={() => toast.dismiss(shown)} />
          </div>
        );
      })}
    </div>
  );
});
