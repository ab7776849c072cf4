import { describeCurrency } from '#shared/catalogue/known-currencies';
import type { Localized } from '#shared/i18n/language';
import { middleOf } from '#shared/rates/price-list';
import { MAX_PRICE_DECIMALS } from '#shared/rates/price-list-calls';
import { listSide } from '#shared/rates/schemas';
import { working } from '../../catalogue/archived';
import type { Office } from '../../office/office';
import { REQUIRED } from '../../refusal';
import type { Row } from '../../sheets/grid';
import type { Table } from '../../sheets/read';
import { rowOf } from '../price-list/rows';
import { AssetNames } from './asset-names';
import { priceFieldOf, type PriceField } from './columns';
import { EMPTY_SHEET, type NewCurrency, type PriceLine, type RateSheet } from './sheet';
import { TableReader } from './table-reader';

/** Without a column for them, units stand beside the currency: `100 KZT`, `Тенге (за 100)`. */
const UNITS = /(?:за |per )?(?<![\d.,])(?<per>1(?:\s?0){0,6})(?![\d.,])(?: ?(?:ед\.?|units?))?/iu;
const MAX_NAME_LENGTH = 100;
const MAX_MEANINGS_NAMED = 5;

function unclear(assets: string[]): Localized {
  const named = assets.slice(0, MAX_MEANINGS_NAMED).join(', ');
  return named
    ? { ru: `Это может быть ${named}. Напишите один код`, en: `This could be ${named}. Write one code` }
    : {
        ru: 'Такой наличной валюты нет. Напишите код, например USD',
        en: 'No cash currency is called this. Write its code, such as USD',
      };
}

/** Cash that the sheet prices and the office does not have yet. */
function newCash(office: Office, prices: PriceLine[]): NewCurrency[] {
  const own = [...office.currencies.values()].filter(({ kind }) => kind === 'cash');
  return prices.flatMap(({ asset, per = '1', buy, sell }) => {
    const currency = !own.some((each) => each.asset === asset) && describeCurrency(`CASH${asset}`);
    if (!currency || !buy || !sell) return [];
    const price = office.market.get(asset)?.price ?? middleOf({ per, buy, sell });
    return { ...currency, price, unchecked: false };
  });
}

/** A branch with outright prices of its own does not follow the main list. */
function branchNotes(office: Office, prices: PriceLine[]): Localized[] {
  return working(office.branches).flatMap(({ id, name }) => {
    const own = prices
      .map(({ asset }) => asset)
      .filter((asset) => rowOf(office, asset, id)?.terms.distance === null);
    if (own.length === 0) return [];
    return {
      ru: `В отделении «${name}» останутся свои цены: ${own.join(', ')}.`,
      en: `The branch “${name}” keeps its own prices of ${own.join(', ')}.`,
    };
  });
}

/** A bureau's own sheet: a row for each currency, with what it is bought and sold for. */
export function readPriceTable(office: Office, table: Table): RateSheet {
  const reader = new TableReader(table, priceFieldOf, ['per', 'buy', 'sell']);
  const names = new AssetNames(office);
  const naming = (['code', 'currency'] as const).filter((field) => reader.has(field));

  function positive(row: Row, field: PriceField, scale: number): string | undefined {
    const number = reader.number(row, field, scale);
    return number === '0'
      ? reader.fault(row, field, { ru: 'Нужно число больше нуля', en: 'Must be more than zero' })
      : number;
  }

  function lineOf(row: Row): PriceLine | undefined {
    // A heading between the rows, a note under them, or a currency with no prices today.
    if (!listSide.options.some((side) => reader.cell(row, side))) return undefined;
    const cells = naming.map((field) => ({
      field,
      text: reader.cell(row, field)?.text.slice(0, MAX_NAME_LENGTH) ?? '',
    }));
    const meanings = cells
      .filter(({ text }) => text)
      .map(({ field, text }) => ({ field, assets: names.assetsIn(text.replace(UNITS, '')) }));
    const meant = meanings.find(({ assets }) => assets.length === 1) ?? meanings.at(-1);
    const hasFigures = row.cells.some(({ text }) => /\d/.test(text));
    if (!meant) return hasFigures ? reader.fault(row, naming[0] ?? 'currency', REQUIRED) : undefined;
    const [asset, other] = meant.assets;
    if (!asset || other) return reader.fault(row, meant.field, unclear(meant.assets));

    const beside = cells
      .map(({ text }) => UNITS.exec(text)?.groups?.['per']?.replace(/\s/g, ''))
      .find(Boolean);
    const per = positive(row, 'per', 0) ?? beside;
    if (beside && per !== beside)
      return reader.fault(row, 'per', {
        ru: `Рядом с валютой стоит ${beside}`,
        en: `The currency has ${beside} beside it`,
      });
    const [buy, sell] = [positive(row, 'buy', MAX_PRICE_DECIMALS), positive(row, 'sell', MAX_PRICE_DECIMALS)];
    const atPar = [buy, sell].every((price) => price === undefined || price === (per ?? '1'));
    if (asset !== office.settings.baseCurrency) return { row: row.number, asset, per, buy, sell };
    if (atPar) return undefined;
    return reader.fault(row, meant.field, {
      ru: 'Это базовая валюта: все цены указываются в ней',
      en: 'This is the base currency, which all prices are in',
    });
  }

  const prices = reader.lines(
    lineOf,
    ({ asset }) => asset,
    (row) => ({
      ru: `Эта валюта уже есть в строке ${row}`,
      en: `This currency is already in row ${row}`,
    }),
  );
  return {
    ...EMPTY_SHEET,
    ...reader.heading,
    prices,
    currencies: newCash(office, prices),
    notes: branchNotes(office, prices),
  };
}
