import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useRoot } from '../../stores/root';
import { Logo } from '../../ui/logo';
import { logoPictures } from './logo-pictures';
import styles from './brand.module.css';

/** A logo this many times wider than high spells the name itself. */
const WORDMARK = 2.2;

export interface Picture {
  /** Undefined while it is on its way. */
  src: string | undefined;
  width: number;
  height: number;
}

/** A logo and a name, sized by the text around them. */
export function Brand({ name, logo }: { name: string; logo: Picture | undefined }): ReactNode {
  const shape = logo ? logo.width / logo.height : 1;
  return (
    <span className={styles.brand} data-wordmark={shape >= WORDMARK || undefined}>
      {logo ? (
        <span className={styles.picture} style={{ width: `${shape * 2}em` }}>
          {logo.src && <img src={logo.src} alt="" />}
        </span>
      ) : (
        <Logo />
      )}
      <span className={styles.name}>{name}</span>
    </span>
  );
}

export const OfficeBrand = observer(function OfficeBrand(): ReactNode {
  const { name = 'Obmen', logo } = useRoot().catalogue.settings?.office ?? {};
  return <Brand name={name} logo={logo && { ...logo, src: logoPictures.get('screen') }} />;
});
