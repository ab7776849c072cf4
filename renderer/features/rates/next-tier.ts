import { toDecimal } from '#shared/money/amount';
import { nextTier, type Quote, type Terms } from '#shared/rates/pricing';
import type { Direction } from '#shared/rates/schemas';
import { defineTexts } from '../../i18n/define-texts';
import type { CatalogueStore } from '../../stores/catalogue-store';

const t = defineTexts({
  from: (sum: string, rate: string) => ({
    ru: `От ${sum} курс выгоднее: ${rate}`,
    en: `From ${sum} the rate is better: ${rate}`,
  }),
  more: (more: string, sum: string, rate: string) => ({
    ru: `Ещё ${more}, и курс станет выгоднее: ${rate} от ${sum}`,
    en: `${more} more gets a better rate: ${rate} from ${sum}`,
  }),
});

/** How far these figures are from the next better rate. With none typed, where that rate starts. */
export function describeNextTier(
  catalogue: CatalogueStore,
  direction: Direction,
  terms: Terms,
  figures: Quote | undefined,
): string | undefined {
  const next = nextTier(terms, figures ?? { give: 0n, get: 0n });
  if (!next) return undefined;
  const side = next.side === 'give' ? 'from' : 'to';
  const money = (minor: bigint): string =>
    catalogue.money(toDecimal(minor, terms[side].scale), direction[side]);
  const rate = catalogue.rate({ ...direction, ...next.rate });
  return figures ? t.more(money(next.more), money(next.from), rate) : t.from(money(next.from), rate);
}
