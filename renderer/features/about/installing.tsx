import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { defineTexts } from '../../i18n/define-texts';
import { Spinner } from '../../ui/spinner';
import styles from './about.module.css';

/** Kept out of `texts.ts`, so that the first screen need not load that file. */
const t = defineTexts({
  installing: { ru: 'Устанавливаем обновление', en: 'Installing an update' },
  installingHint: { ru: 'Программа откроется снова сама.', en: 'The app will open again by itself.' },
});

/** In place of every page while the app winds down, so that no work begins that the restart would cut off. */
export const Installing = observer(function Installing(): ReactNode {
  return (
    <main className={styles.installing}>
      <Spinner />
      <h1>{t.installing}</h1>
      <p>{t.installingHint}</p>
    </main>
  );
});
