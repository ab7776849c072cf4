import { z } from 'zod';
import { currencyCode, positiveDecimal, saying, timeZone } from '../api/fields';

const MAX_EXPORT_CODES = 2000;

const clockTime = z
  .string()
  .refine(
    (value) => /^([01]\d|2[0-3]):[0-5]\d$/.test(value),
    saying('Нужно время вида 09:30', 'Use a time like 09:30'),
  );

export const openingHours = z.object({
  timeZone,
  /** From Monday; null is a day off. A day that closes no later than it opens runs on past midnight. */
  days: z
    .array(z.object({ opens: clockTime, closes: clockTime }).nullable())
    .length(7)
    .refine((days) => days.some(Boolean), saying('Нужен хотя бы один рабочий день', 'Open at least one day')),
});
export type OpeningHours = z.infer<typeof openingHours>;

export const exportCode = z
  .string()
  .trim()
  .toUpperCase()
  .refine(
    (code) => /^[A-Z0-9]{2,20}$/.test(code),
    saying('От 2 до 20 латинских букв и цифр', 'Use 2 to 20 Latin letters and digits'),
  );

function codesBy(key: z.ZodString): z.ZodRecord<z.ZodString, typeof exportCode> {
  return z
    .record(key, exportCode)
    .refine(
      (codes) => Object.keys(codes).length <= MAX_EXPORT_CODES,
      saying(`Не больше ${MAX_EXPORT_CODES} кодов`, `At most ${MAX_EXPORT_CODES} codes`),
    );
}

export const rateSettings = z.object({
  /** A base rate that moves by more than this at once needs a manager's word. */
  rateJumpPercent: positiveDecimal,
  /** When online claims are taken. Null is at all hours. */
  openingHours: openingHours.nullable(),
  /** What monitoring sites call a currency, where that is not its own code, and the city of each branch, by id. */
  exportCodes: z.object({
    currencies: codesBy(currencyCode),
    cities: codesBy(z.string().regex(/^\d{1,10}$/)),
  }),
});

export const defaultRateSettings: z.infer<typeof rateSettings> = {
  rateJumpPercent: '10',
  openingHours: null,
  exportCodes: { currencies: {}, cities: {} },
};
