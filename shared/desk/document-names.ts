import type { Localized } from '../i18n/language';
import type { DocumentKind, TillDocument } from './schemas';

/** The same words on the screen, on paper and in an exported register. */
export const documentNames: Record<DocumentKind, Localized> = {
  deal: { ru: 'Обмен', en: 'Exchange' },
  receipt: { ru: 'Приём по заявке', en: 'Claim paid in' },
  payout: { ru: 'Выдача по заявке', en: 'Claim paid out' },
  refund: { ru: 'Возврат по заявке', en: 'Claim refunded' },
  reversal: { ru: 'Сторно', en: 'Reversal' },
  top_up: { ru: 'Подкрепление', en: 'Top-up' },
  collection: { ru: 'Инкассация', en: 'Collection' },
  transfer: { ru: 'Передача', en: 'Transfer' },
};

/** The one order that moves cash both ways is booked as a transfer, between the till and the vault. */
export function operationName({ kind, cash }: Pick<TillDocument, 'kind' | 'cash'>): Localized {
  const ways = new Set(cash.map(({ amount }) => amount.startsWith('-')));
  if (kind !== 'transfer' || ways.size < 2) return documentNames[kind];
  return { ru: 'Подкрепление и инкассация', en: 'Top-up and collection' };
}

export const seriesNames: Record<'receipt' | 'order', Localized> = {
  receipt: { ru: 'Чек', en: 'Receipt' },
  order: { ru: 'Ордер', en: 'Cash order' },
};
