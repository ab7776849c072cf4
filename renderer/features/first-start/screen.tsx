import { type ReactNode } from 'react';
import { Grow, Row } from '../../ui/layout';
import { Logo } from '../../ui/logo';
import { useMainFocus } from '../../ui/use-main-focus';
import { LanguageSwitch } from '../settings/language-switch';
import styles from './first-start.module.css';

interface Props {
  /** Beside the language switch. */
  action?: ReactNode;
  centred?: boolean;
  children: ReactNode;
}

/** Stands in for the layout, which needs a working office. */
export function Screen({ action, centred, children }: Props): ReactNode {
  const main = useMainFocus();
  return (
    <div className={styles.screen} data-centred={centred}>
      <header>
        <Row>
          <Grow>
            <span className={styles.brand}>
              <Logo />
              Obmen
            </span>
          </Grow>
          {action}
          <LanguageSwitch />
        </Row>
      </header>
      <main ref={main} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}
