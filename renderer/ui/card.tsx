import { useId, type ReactNode } from 'react';
import { Row } from './layout';
import styles from './card.module.css';

interface Props {
  title?: string;
  description?: ReactNode;
  /** Buttons or a badge, opposite the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** A surface that stacks its children. A `Table` inside runs from edge to edge. */
export function Card({ title, description, actions, children }: Props): ReactNode {
  const titleId = useId();
  return (
    <section className={styles.card} aria-labelledby={title ? titleId : undefined}>
      {(title || actions) && (
        <div className={styles.head}>
          <div>
            {title && <h2 id={titleId}>{title}</h2>}
            {description && <p className={styles.description}>{description}</p>}
          </div>
          {actions && <Row>{actions}</Row>}
        </div>
      )}
      {children}
    </section>
  );
}
