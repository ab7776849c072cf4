import { Monitor } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice';
import { t } from './texts';
import styles from './other-desks.module.css';

export const OtherDesks = observer(function OtherDesks(): ReactNode {
  return (
    <Notice icon={Monitor} title={t.otherDesks}>
      {t.serveCommand}
      <code className={styles.command}>obmen serve --host 0.0.0.0</code>
      {t.serveThen}
    </Notice>
  );
});
