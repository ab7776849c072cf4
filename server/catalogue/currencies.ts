import { decimalsOf, MAX_AMOUNT, toDecimal, toMinor, trimmed, type Decimal } from '#shared/money/amount';
import type { Currency, Notes } from '#shared/rates/schemas';
import { addressingOf } from '#shared/requisites/networks';
import type { CurrencyRow, Office } from '../office/office';
import { invalid, notFound } from '../refusal';

export function currencyOf(office: Office, code: string): CurrencyRow {
  const currency = office.currencies.get(code);
  if (!currency) throw notFound({ ru: `Валюты ${code} нет`, en: `There is no currency ${code}` });
  return currency;
}

export function presentCurrency({
  code,
  name,
  nameEn,
  asset,
  kind,
  scale,
  step,
  requisite,
  notes,
}: CurrencyRow): Currency {
  return {
    code,
    name,
    nameEn,
    asset,
    kind,
    scale,
    step: trimmed(toDecimal(step, scale)),
    ...addressingOf(requisite),
    notes: notes === null ? null : (JSON.parse(notes) as Notes),
  };
}

/** An amount for a message: `1000.5 RUB`. */
export function amountText(amount: bigint, currency: CurrencyRow): string {
  return `${trimmed(toDecimal(amount, currency.scale))} ${currency.asset}`;
}

/** An amount from a request, in minor units. `field` is the one to blame. */
export function amountIn(currency: CurrencyRow, field: string, amount: Decimal): bigint {
  const { scale, asset } = currency;
  if (decimalsOf(amount) > scale) {
    throw invalid(field, {
      ru: `У ${asset} знаков после запятой не больше ${scale}`,
      en: `${asset} has at most ${scale} decimals`,
    });
  }
  const minor = toMinor(amount, scale);
  if (minor > MAX_AMOUNT || minor < -MAX_AMOUNT) {
    const most = amountText(MAX_AMOUNT, currency);
    throw invalid(field, { ru: `Не больше ${most}`, en: `At most ${most}` });
  }
  return minor;
}

/** The same, for an amount that has to be made of whole notes or coins. */
export function steppedAmountIn(currency: CurrencyRow, field: string, amount: Decimal): bigint {
  const minor = amountIn(currency, field, amount);
  if (minor % currency.step === 0n) return minor;
  const step = amountText(currency.step, currency);
  throw invalid(field, { ru: `Сумма должна быть кратна ${step}`, en: `Must be a multiple of ${step}` });
}
