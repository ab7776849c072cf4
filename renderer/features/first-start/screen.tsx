import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useRoot } from '../../app/root';
import { language } from '../../i18n/language';
import { Grow, Row } from '../../ui/layout';
import { Segmented } from '../../ui/segmented';
import { t } from './texts';
import styles from './first-start.module.css';

const languages = [
  { value: 'ru', label: 'Русский' },
  { value: 'en', label: 'English' },
] as const;

interface Props {
  /** Beside the language switch. */
  action?: ReactNode;
  centred?: boolean;
  children: ReactNode;
}

/** Stands in for the layout, which needs a working office. */
export const Screen = observer(function Screen({ action, centred, children }: Props): ReactNode {
  const root = useRoot();
  return (
    <div className={styles.screen} data-centred={centred}>
      <header>
        <Row>
          <Grow>
            <span className={styles.brand}>Obmen</span>
          </Grow>
          {action}
          <Segmented
            label={t.language}
            options={languages}
            value={language()}
            onChange={(chosen) => void root.prefer({ language: chosen })}
          />
        </Row>
      </header>
      <main>{children}</main>
    </div>
  );
});
