import type { ReactNode } from 'react';
import { coinOf } from '../catalogue/emblems';
import styles from './flag.module.css';

/** Pictures, since Windows draws a flag's emoji as two letters. */
const pictures = import.meta.glob<string>('./??.svg', {
  base: '../../../node_modules/circle-flags/flags',
  query: '?no-inline',
  import: 'default',
  eager: true,
  exhaustive: true,
});

const isoCodes = new Set(Intl.supportedValuesOf('currency'));

/** An ISO 4217 code begins with its country's, or with X where it has none. */
function pictureOf(asset: string): string | undefined {
  const hasCountry = isoCodes.has(asset) && !asset.startsWith('X');
  return hasCountry ? pictures[`./${asset.slice(0, 2).toLowerCase()}.svg`] : undefined;
}

/** A round flag as high as the text beside it. Money of no one country gets its sign instead. */
export function Flag({ asset }: { asset: string }): ReactNode {
  const picture = pictureOf(asset);
  if (picture) return <img className={styles.flag} src={picture} alt="" draggable={false} />;
  const [sign, background] = coinOf(asset);
  return <span className={styles.flag} data-sign={sign} style={{ background }} aria-hidden />;
}
