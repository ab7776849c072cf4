import { Inbox, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Emblem } from './emblem';
import type { Tone } from './tone';
import styles from './empty.module.css';

interface Props {
  icon?: LucideIcon;
  tone?: Tone;
  title: string;
  /** What would bring something here. */
  children?: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon: Icon = Inbox, tone = 'neutral', title, children, action }: Props): ReactNode {
  return (
    <div className={styles.empty} role={tone === 'danger' ? 'alert' : undefined}>
      <Emblem tone={tone}>
        <Icon />
      </Emblem>
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}
