import type { ReactNode } from 'react';
import { Text } from '../../ui/text';
import styles from './suggestion.module.css';

export function Suggestions({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.list}>{children}</ul>;
}

interface Props {
  mark: ReactNode;
  title: string;
  about?: string;
  /** The button that begins it. */
  children?: ReactNode;
}

/** Something that the owner could do next. */
export function Suggestion({ mark, title, about, children }: Props): ReactNode {
  return (
    <li>
      {mark}
      <div className={styles.words}>
        <strong>{title}</strong>
        {about && <Text tone="neutral">{about}</Text>}
      </div>
      {children}
    </li>
  );
}
