import Big from 'big.js';
import type { CustomerId } from '#shared/desk/schemas';
import { toDecimal } from '#shared/money/amount';
import type { View } from '../office/transact';
import { BASE_SCALE } from '../rates/valuation';
import { Refusal } from '../refusal';
import type { OfficeKey, Sealed } from '../sealing/office-key';

/** The one rule for cash over the counter, in or out. `baseValue` is in hundredths of the base currency. */
export function requireId({ office }: View, baseValue: bigint, customer: CustomerId | undefined): void {
  const { idThreshold, baseCurrency } = office.settings;
  if (customer || new Big(toDecimal(baseValue, BASE_SCALE)).lte(idThreshold)) return;
  const over = (locale: string): string =>
    `${new Intl.NumberFormat(locale).format(idThreshold as Intl.StringNumericLiteral)} ${baseCurrency}`;
  const detail = {
    ru: `Сумма больше ${over('ru')}: запишите документ клиента`,
    en: `The sum is over ${over('en')}: record the customer's ID`,
  };
  throw new Refusal(400, 'id_required', detail, { fields: { customer: [detail] } });
}

export function customerIn(
  key: OfficeKey,
  row: {
    customerName: string | null;
    customerDocument: Sealed | null;
  },
): CustomerId | null {
  const { customerName: name, customerDocument: document } = row;
  return name && document ? { name, document: key.unseal(document) } : null;
}
