import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './tone';
import styles from './notice.module.css';

export const toneIcons: Record<Tone, LucideIcon> = {
  neutral: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

interface Props {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  action?: ReactNode;
  children?: ReactNode;
}

/** A message that stays for as long as it is true. */
export function Notice({
  tone = 'info',
  icon: Icon = toneIcons[tone],
  title,
  action,
  children,
}: Props): ReactNode {
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon />
      <div className={styles.body}>
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
      </div>
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}
