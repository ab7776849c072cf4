import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { paletteOf } from '#shared/look/palette';
import { Brand, type Picture } from './brand';
import { t } from './texts';
import { variablesOf } from './use-look';
import styles from './preview.module.css';

interface Props {
  name: string;
  colour: string;
  logo: Picture | undefined;
  /** The logo for a till roll. */
  paper: string | undefined;
}

export const Preview = observer(function Preview({ name, colour, logo, paper }: Props): ReactNode {
  return (
    <div className={styles.preview} style={variablesOf(paletteOf(colour))}>
      {(['light', 'dark'] as const).map((theme) => (
        <figure key={theme}>
          <div className={styles.screen} style={{ colorScheme: theme }}>
            <Brand name={name} logo={logo} />
            <p>
              <span className={styles.button}>{t.preview.button}</span>
              <span className={styles.link}>{t.preview.link}</span>
            </p>
          </div>
          <figcaption>{t.preview[theme]}</figcaption>
        </figure>
      ))}
      <figure>
        <div className={styles.paper}>
          {paper && <img src={paper} alt="" />}
          <strong>{name}</strong>
        </div>
        <figcaption>{t.preview.paper}</figcaption>
      </figure>
    </div>
  );
});
