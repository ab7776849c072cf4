import type { Sums } from '#shared/desk/order-calls';
import { amountIn, amountText, currencyOf } from '../catalogue/currencies';
import type { Office } from '../office/office';
import { invalid, type Refusal } from '../refusal';
import { cashCurrency } from './tills';

export interface CashLine {
  currency: string;
  amount: bigint;
}

export function namedTwice(field: string): Refusal {
  return invalid(field, { ru: 'Назовите каждую валюту один раз', en: 'Name each currency once' });
}

export function nothingToMove(field: string): Refusal {
  return invalid(field, { ru: 'Впишите хотя бы одну сумму', en: 'Type at least one sum' });
}

/** The sums that a request lists in `field`, in minor units. */
export function cashIn(office: Office, field: string, sums: Sums = []): CashLine[] {
  return sums.map(({ currency: code, amount }, index) => {
    const at = `${field}.${index}`;
    const currency = cashCurrency(office, `${at}.currency`, code);
    if (sums.findIndex((other) => other.currency === code) < index) throw namedTwice(`${at}.currency`);
    return { currency: code, amount: amountIn(currency, `${at}.amount`, amount) };
  });
}

/** For the audit log: "100.00 USD, 50.00 EUR". */
export function cashText(office: Office, cash: CashLine[]): string {
  return cash.map(({ currency, amount }) => amountText(amount, currencyOf(office, currency))).join(', ');
}
