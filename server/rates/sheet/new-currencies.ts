import { MAX_CURRENCIES } from '#shared/catalogue/currency-calls';
import { toMinor } from '#shared/money/amount';
import { accountKindOf } from '#shared/requisites/networks';
import { addCurrency } from '../../catalogue/edit-currencies';
import { readOffice, type Office } from '../../office/office';
import type { Tx } from '../../office/transact';
import { unreadable } from '../../sheets/grid';
import type { Warning } from '../guards/warning';
import { NO_READING } from '../market/readings';
import type { NewCurrency } from './sheet';

const MAX_CODES_SAID = 20;

/** The office as `addCurrencies` would leave it, to plan against. */
export function withCurrencies(office: Office, added: readonly NewCurrency[]): Office {
  if (office.currencies.size + added.length > MAX_CURRENCIES) {
    throw unreadable({
      ru: `С этим файлом валют стало бы больше ${MAX_CURRENCIES}`,
      en: `This file would take the office past ${MAX_CURRENCIES} currencies`,
    });
  }
  const [currencies, market] = [new Map(office.currencies), new Map(office.market)];
  for (const currency of added) {
    const { code, name, nameEn, asset, kind, scale, step, price } = currency;
    const counted = { scale, step: toMinor(step, scale), bookRate: price };
    const kept = {
      requisite: accountKindOf(currency) ?? null,
      position: currencies.size,
      notes: null,
      archived: false,
    };
    currencies.set(code, { code, name, nameEn, asset, kind, ...counted, ...kept });
    if (!market.has(asset))
      market.set(asset, { asset, price, middle: null, source: null, ...NO_READING, movedAt: null });
  }
  return { ...office, currencies, market };
}

/** Returns the transaction with the office as they leave it. An asset that the office has keeps its market price. */
export async function addCurrencies(start: Tx, added: readonly NewCurrency[], actorId: number): Promise<Tx> {
  let tx = start;
  for (const { price, ...currency } of added) {
    const bookRate = tx.office.market.get(currency.asset)?.price ?? price;
    await addCurrency(tx, currency.code, { ...currency, bookRate }, actorId);
    tx = { ...tx, office: await readOffice(tx.db) };
  }
  return tx;
}

/** A currency that is only guessed from its code needs a manager's word. */
export function uncheckedWarnings({ settings }: Office, added: readonly NewCurrency[]): Warning[] {
  const codes = added.filter(({ unchecked }) => unchecked).map(({ code }) => code);
  const [from] = codes;
  if (!from) return [];
  const named = codes.slice(0, MAX_CODES_SAID).join(', ') + (codes.length > MAX_CODES_SAID ? '…' : '');
  const message = {
    ru: `Незнакомые коды будут добавлены как валюты без проверки реквизитов: ${named}.`,
    en: `Unknown codes will be added as currencies whose accounts are not checked: ${named}.`,
  };
  return [{ guard: 'unchecked', from, to: settings.baseCurrency, percent: '0', message }];
}
