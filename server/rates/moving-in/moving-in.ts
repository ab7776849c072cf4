import { isDeepStrictEqual } from 'node:util';
import { MAX_CURRENCIES } from '#shared/catalogue/currency-calls';
import { describeCurrency } from '#shared/catalogue/known-currencies';
import type { SheetAnswers } from '#shared/rates/sheet-calls';
import type { Office } from '../../office/office';
import { unreadable } from '../../sheets/grid';
import type { TaskView } from '../../tasks/task';
import { byPair, readDirections } from '../direction-store';
import { withCurrencies } from '../sheet/new-currencies';
import { EMPTY_SHEET, type RateSheet } from '../sheet/sheet';
import { newCurrencies } from './currencies';
import { LineMaker, nameOf } from './lines';
import { Meanings } from './meanings';
import { Notes } from './notes';
import { offersIn, type Offer } from './offers';
import { readItems } from './read-xml';
import { termsOf } from './terms';

const MAX_CITIES = 1000;

function codesIn(offers: readonly Offer[]): Set<string> {
  return new Set(offers.flatMap(({ from, to }) => [from, to]));
}

/** The offers that can be dealt at, in the office's codes. */
function usable(office: Office, offers: readonly Offer[], meanings: Meanings, notes: Notes): Offer[] {
  return offers.flatMap((written) => {
    const offer = { ...written, from: meanings.currency(written.from), to: meanings.currency(written.to) };
    const archived = [offer.from, offer.to].find((code) => office.currencies.get(code)?.archived);
    if (archived) notes.add('archived', archived);
    if (archived || !offer.from || !offer.to) return [];
    const fault =
      offer.from === offer.to ? 'oneCurrency' : (offer.in.lt('1e-18') || offer.out.eq(0)) && 'noRate';
    if (fault) notes.add(fault, nameOf(offer));
    return fault ? [] : offer;
  });
}

/** Another engine's file for monitoring sites, or our own, as the changes that would make the office offer the same. */
export async function readMonitoringFile(
  view: TaskView,
  file: Uint8Array,
  answers: SheetAnswers,
): Promise<RateSheet> {
  const written = offersIn(readItems(file, view.progress));
  const codes = codesIn(written);
  const cities = [...new Set(written.map(({ city }) => city).filter(Boolean))];
  if (codes.size > MAX_CURRENCIES || cities.length > MAX_CITIES) {
    throw unreadable({
      ru: `В файле может быть не больше ${MAX_CURRENCIES} валют и ${MAX_CITIES} городов`,
      en: `A file can have at most ${MAX_CURRENCIES} currencies and ${MAX_CITIES} cities`,
    });
  }

  const meanings = new Meanings(view.office, answers);
  const notes = new Notes();
  const offers = usable(view.office, written, meanings, notes);
  const lacking = [...codesIn(offers)].filter((code) => !view.office.currencies.has(code));
  const valued = newCurrencies(view.office, lacking, offers);
  const office = withCurrencies(view.office, valued);
  for (const code of lacking) if (!office.currencies.has(code)) notes.add('unpriced', code);
  for (const city of cities) if (meanings.branchesIn(city).length === 0) notes.add('noBranch', city);

  const maker = new LineMaker(office, byPair(await readDirections(view)), meanings, notes);
  for (const offer of offers.filter(
    ({ from, to }) => office.currencies.has(from) && office.currencies.has(to),
  )) {
    const terms = termsOf(office, offer);
    if (terms) maker.add(terms);
    else notes.add('noRate', nameOf(offer));
    if (offer.hasMinFee) notes.add('minFee', nameOf(offer));
    if (offer.hasSteps) notes.add('steps', nameOf(offer));
  }
  const { lines, prices } = maker.make();
  const dealtIn = new Set(lines.flatMap(({ from, to }) => [from, to]));
  const exportCodes = meanings.exportCodes(codes);
  return {
    ...EMPTY_SHEET,
    layout: 'xml',
    lines,
    prices,
    currencies: valued.filter(({ code }) => dealtIn.has(code)),
    notes: notes.messages,
    questions: {
      currencies: [...codes].filter((code) => !meanings.knows(code) && !describeCurrency(code)),
      cities: cities.map((code) => ({ code, branchIds: meanings.branchesIn(code) })),
    },
    exportCodes: isDeepStrictEqual(exportCodes, office.settings.exportCodes) ? undefined : exportCodes,
  };
}
