import { describeCurrency } from '#shared/catalogue/known-currencies';
import type { Localized } from '#shared/i18n/language';
import { middleOf } from '#shared/rates/price-list';
import { MAX_PRICE_DECIMALS } from '#shared/rates/price-list-calls';
import { listSide } from '#shared/rates/schemas';
import type { Office } from '../../office/office';
import { REQUIRED } from '../../refusal';
import type { Row } from '../../sheets/grid';
import type { Table } from '../../sheets/read';
import { AssetNames } from './asset-names';
import { priceFieldOf, type PriceField } from './columns';
import { EMPTY_SHEET, type NewCurrency, type PriceLine, type RateSheet } from './sheet';
import { TableReader } from './table-reader';

/** Without a column for them, units stand beside the currency: `100 KZT`, `Тенге (за 100)`. */
const UNITS = /(?:за |per )?(?<![\d.,])(?<per>1(?:\s?0){0,6})(?![\d.,])(?: ?(?:ед\.?|units?))?/iu;
const MAX_NAME_LENGTH = 100;
const MAX_MEANINGS_NAMED = 5;

const NEW_ROW = {
  ru: 'Этой валюты ещё нет в прайсе, поэтому нужны и покупка, и продажа',
  en: 'This currency is not on the price list yet, so it needs both a buying and a selling price',
};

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
    if (!meant) return reader.fault(row, naming[0] ?? 'currency', REQUIRED);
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
    if (asset !== office.settings.baseCurrency) {
      // A currency that is not on the list has no price to keep.
      for (const side of listSide.options)
        if (!office.priceList.has(asset) && !reader.cell(row, side)) reader.fault(row, side, NEW_ROW);
      return { row: row.number, asset, per, buy, sell };
    }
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
  return { ...EMPTY_SHEET, ...reader.heading, prices, currencies: newCash(office, prices) };
}
