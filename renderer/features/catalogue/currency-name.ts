import { nameOf } from '../../i18n/language';
import type { CatalogueStore } from '../../stores/catalogue-store';

/** An old claim may name a currency that the office no longer lists; its code then stands in. */
export function currencyName(catalogue: CatalogueStore, code: string): string {
  const currency = catalogue.currency(code);
  return currency ? nameOf(currency) : code;
}
