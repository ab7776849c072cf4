import type { ShownCustomer } from '#shared/customers/shown';
import { BASE_SCALE, toDecimal } from '#shared/money/amount';
import type { View } from '../office/transact';
import { Refusal } from '../refusal';
import { requireUnexpired } from './identities';
import { lowest, thresholdsOf } from './thresholds';

function requireIdFrom(
  view: View,
  threshold: bigint,
  baseValue: bigint,
  shown: ShownCustomer | null | undefined,
): void {
  if (baseValue < threshold) return;
  if (shown) return requireUnexpired(view, 'customer.expiresOn', shown.expiresOn);
  const { baseCurrency } = view.office.settings;
  const isCashRule = threshold === thresholdsOf(view.office).cash;
  const figure = toDecimal(isCashRule ? threshold - 1n : threshold, BASE_SCALE) as Intl.StringNumericLiteral;
  const [ru, en] = ['ru', 'en'].map(
    (locale) => `${new Intl.NumberFormat(locale).format(figure)} ${baseCurrency}`,
  );
  const detail = {
    ru: `Сумма ${isCashRule ? 'больше' : 'от'} ${ru}: запишите документ клиента`,
    en: `The sum is ${isCashRule ? 'over' : 'at least'} ${en}: record the customer's ID`,
  };
  throw new Refusal(400, 'id_required', detail, { fields: { customer: [detail] } });
}

/** For a claim's cash and unmatched cash, in or out. `baseValue` is in hundredths of the base currency. */
export function requireIdForCash(view: View, baseValue: bigint, shown: ShownCustomer | undefined): void {
  requireIdFrom(view, thresholdsOf(view.office).cash, baseValue, shown);
}

/** The least worth of a deal that needs an ID. At the desk, showing one is the identity check. */
export function dealThreshold({ office }: View): bigint {
  const { cash, single, period } = thresholdsOf(office);
  return lowest(cash, single, period);
}

/** `null` says that no ID was shown. A program that says nothing is held to the rule for cash alone, as it always was. */
export function requireIdForDeal(
  view: View,
  baseValue: bigint,
  shown: ShownCustomer | null | undefined,
): void {
  requireIdFrom(
    view,
    shown === undefined ? thresholdsOf(view.office).cash : dealThreshold(view),
    baseValue,
    shown,
  );
}
