import { ArrowRight, ArrowRightLeft, Pointer } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { inBranch } from '#shared/rates/pricing';
import type { Direction } from '#shared/rates/schemas';
import { nameOf } from '../../i18n/language';
import type { CatalogueStore } from '../../stores/catalogue-store';
import { useRoot } from '../../stores/root';
import { Notice } from '../../ui/notice';
import { CurrencyIcon } from '../catalogue/currency-icon';
import { DemoMark } from '../settings/demo-mark';
import { LanguageSwitch } from '../settings/language-switch';
import { attend, attendOnKey } from './attend';
import { Corner, Cover } from './cover';
import { ExitButton } from './kiosk-buttons';
import { t } from './texts';
import styles from './attract.module.css';

/** A portrait screen has room for this many; the styles show fewer on a low one. */
const MOST_RATES = 8;

/** Cash first, since that is what brings people to a hall, and each direction beside its reverse. */
function featured(catalogue: CatalogueStore): Direction[] {
  const isCash = (code: string): number => Number(catalogue.currency(code)?.kind === 'cash');
  const cashSides = ({ from, to }: Direction): number => isCash(from) + isCash(to);
  const both = [...catalogue.directions.values()]
    .sort((a, b) => cashSides(b) - cashSides(a))
    .flatMap((one) => [one, catalogue.direction(one.to, one.from) ?? one]);
  return [...new Set(both)].slice(0, MOST_RATES);
}

const RateTile = observer(function RateTile({ direction }: { direction: Direction }): ReactNode {
  const { catalogue, navigate, state } = useRoot();
  const [from, to] = [catalogue.currency(direction.from), catalogue.currency(direction.to)];
  if (!from || !to) return null;
  const choose = (): Promise<void> => attend().then(() => navigate(`/?from=${from.code}&to=${to.code}`));
  return (
    <button type="button" className={styles.tile} onClick={() => void choose()}>
      <span className={styles.coins}>
        <CurrencyIcon currency={from} size="large" />
        <ArrowRight />
        <CurrencyIcon currency={to} size="large" />
      </span>
      <span className={styles.pair}>
        {nameOf(from)} → {nameOf(to)}
      </span>
      <strong>{catalogue.rate(inBranch(direction, state.branchId))}</strong>
    </button>
  );
});

export const AttractScreen = observer(function AttractScreen(): ReactNode {
  const { catalogue } = useRoot();

  // The kiosk idles on the home page, so any other page means that a visitor is here.
  useEffect(() => {
    if (window.location.pathname !== '/') void attend();
  }, []);

  return (
    <Cover label={t.welcome} onKey={attendOnKey}>
      <div className={styles.screen}>
        <div className={styles.hero}>
          <button type="button" className={styles.begin} onClick={() => void attend()}>
            <Pointer />
            {t.begin}
          </button>
          <p className={styles.office}>
            <ArrowRightLeft />
            {catalogue.settings?.office.name}
            <DemoMark />
          </p>
          <h1>{t.welcome}</h1>
          <p className={styles.hint}>{t.welcomeHint}</p>
        </div>
        <section className={styles.rates} aria-label={t.rates}>
          {catalogue.loaded && !catalogue.takesClaims && <Notice tone="neutral">{t.noClaims}</Notice>}
          {featured(catalogue).map((direction) => (
            <RateTile key={`${direction.from}/${direction.to}`} direction={direction} />
          ))}
        </section>
      </div>
      <Corner>
        {/* Choosing a language starts a visit, so that the choice is wiped when the visit ends. */}
        <LanguageSwitch variant="secondary" first={attend} />
        <ExitButton />
      </Corner>
    </Cover>
  );
});
