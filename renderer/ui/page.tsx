import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Row } from './layout';
import { WindowTitle } from './window-title';
import styles from './page.module.css';

interface Props {
  /** The page's one `h1`, and the window's title. */
  title: string;
  description?: ReactNode;
  /** Beside the title, such as a status. */
  badge?: ReactNode;
  actions?: ReactNode;
  back?: { to: string; label: string };
  /** `narrow` suits one form and `text` an article; both are centred. `form` keeps fields short beside a menu. */
  width?: 'narrow' | 'text' | 'form' | 'full';
  children?: ReactNode;
}

export function Page({
  title,
  description,
  badge,
  actions,
  back,
  width = 'full',
  children,
}: Props): ReactNode {
  return (
    <div className={styles.page} data-width={width}>
      <WindowTitle>{title}</WindowTitle>
      <div className={styles.head} data-screen-only>
        <div className={styles.heading}>
          {back && (
            <Link to={back.to} className={styles.back}>
              <ChevronLeft />
              {back.label}
            </Link>
          )}
          <div className={styles.title}>
            <h1>{title}</h1>
            {badge}
          </div>
          {description && <p className={styles.description}>{description}</p>}
        </div>
        {actions && <Row>{actions}</Row>}
      </div>
      {children}
    </div>
  );
}
